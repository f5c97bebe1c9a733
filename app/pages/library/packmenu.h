#pragma once

#include "app/pages/library/packtree.h"
#include "app/pages/services.h"

#include <QObject>

class QMenu;

namespace tercet {

class EditorSession;
class Session;

/// What level select can do with the pack or the folder that it shows.
class PackMenu : public QObject {
    Q_OBJECT

public:
    struct Subject {
        PackScope scope;
        const Mode* mode = nullptr;
        /// Null for a folder, and for a pack that cannot be read.
        OpenPackPtr pack;
        /// The level that is marked in the grid.
        std::optional<PackLevel> level;
    };

    PackMenu(const Services& services, Session& session, EditorSession& editor, PackTree& tree,
             QWidget* page);

    void fill(QMenu& menu, const Subject& subject);
    void addEditActions(QMenu& menu, const PackLevel& level);

    void rename(const PackScope& scope, const QString& name);
    /// Asks first.
    void remove(const Subject& subject);
    void reread(const QString& id, const ReadOptions& options);

    [[nodiscard]] PackOrder order() const;

signals:
    /// The library has changed, and this is what to show of it.
    void changed(const tercet::PackScope& scope);
    void removed();

private:
    void addPackActions(QMenu& menu, const Subject& subject);
    void addRulesMenu(QMenu& menu, const OpenPack& pack);
    void addOrderMenu(QMenu& menu, const PackScope& scope);

    Services m_services;
    Session* m_session;
    EditorSession* m_editor;
    PackTree* m_tree;
    QWidget* m_page;
};

} // namespace tercet
