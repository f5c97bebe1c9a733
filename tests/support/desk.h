#pragma once

#include "app/session/bulk/bulkimport.h"
#include "app/session/importer.h"
#include "app/session/notices.h"
#include "app/session/session.h"
#include "tests/support/home.h"

namespace tercet::test {

/// An importer with its session, and no window. It notes what the player would be told, offered and shown.
struct Desk {
    QStringList told;
    QString offer;
    std::function<void()> takeOffer;
    LevelRef shown;
    ImportSummary summary;
    // These come last, since a session still signals as it goes.
    Home home;
    Notices notices;
    Session session{*home.profile, notices};
    Importer importer{*home.profile, notices, session};

    Desk()
    {
        const auto note = [this](const QString& text) { told.append(text); };
        QObject::connect(&notices, &Notices::told, note);
        QObject::connect(&notices, &Notices::complained, note);
        QObject::connect(&notices, &Notices::offered,
                         [this](const QString& button, const std::function<void()>& action) {
                             offer = button;
                             takeOffer = action ? action : takeOffer;
                         });
        QObject::connect(&importer, &Importer::packAdded,
                         [this](const QString& id, int level) { shown = {id, level}; });
        QObject::connect(&importer, &Importer::importStarted, [this](const BulkImport& import) {
            QObject::connect(&import, &BulkImport::finished,
                             [this](const ImportSummary& result) { summary = result; });
        });
    }

    [[nodiscard]] Library& library() const { return home.profile->library(); }
    [[nodiscard]] QString path(const QString& name) const { return home.folder.filePath(name); }
    [[nodiscard]] QString moves() const { return toQt(session.way().record.moveText()); }

    void write(const QString& name, const QByteArray& text) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeFile(path(name), text);
    }

    void import(const ImportRequest& request)
    {
        importer.open(request);
        if (!QTest::qWaitFor([this] { return !importer.isBusy(); }, 120'000))
            throw std::runtime_error("the import does not end");
    }
    void import(const QString& name) { import(ImportRequest{{path(name)}}); }

    /// Each pack that is not bundled, as "shelf/title levels", sorted.
    [[nodiscard]] QString shelves() const
    {
        QStringList packs;
        for (const PackInfo& info : library().packs()) {
            if (!info.bundled)
                packs << QString("%1/%2 %3").arg(info.shelf, info.title).arg(info.levelCount);
        }
        packs.sort();
        return packs.join(", ");
    }
};

} // namespace tercet::test
