#pragma once

#include "app/files/qttext.h"
#include "app/storage/profile.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>

namespace tercet::test {

/// A profile in a folder of its own, which can be closed and opened again.
struct Home {
    QTemporaryDir folder;
    QString levels = sourcePath("levels");
    std::unique_ptr<Profile> profile;

    Home() { reopen(); }

    void reopen()
    {
        profile.reset();
        profile = std::make_unique<Profile>(path(), levels);
    }

    /// Puts a copy of a profile of tests/golden in the place of this one.
    void openGolden(const QString& name)
    {
        profile.reset();
        copyGoldenProfile(name, path());
        reopen();
    }

    [[nodiscard]] QString path(const QString& name = {}) const { return folder.filePath("profile/" + name); }

    [[nodiscard]] OpenPackPtr add(const QString& name, const QByteArray& text) const
    {
        writeFile(folder.filePath(name), text);
        return profile->library().add(must(readSource(folder.filePath(name))));
    }

    /// What the player has yet to be told, a line each.
    [[nodiscard]] QStringList told() const
    {
        profile->storage().wait();
        QStringList lines;
        for (const Error& error : profile->errors().take())
            lines.append(errorText(error));
        return lines;
    }
};

} // namespace tercet::test
