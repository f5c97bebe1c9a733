#pragma once

#include "app/session/browsing.h"

#include <QSet>
#include <QTreeWidget>

namespace tercet {

class Theme;

/// What level select shows: one pack, or all the packs in a folder of the tree.
struct PackScope {
    /// An id; empty for a folder.
    QString pack;
    /// A shelf; empty for the whole library.
    QString folder;

    [[nodiscard]] bool isPack() const { return !pack.isEmpty(); }
    friend bool operator==(const PackScope&, const PackScope&) = default;
};

/// The packs of a mode in their folders, each with how many of its levels are solved. It changes nothing
/// itself.
class PackTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit PackTree(const Theme& theme);

    /// Opens the folders above `current`, and marks that.
    void showShelves(const ShelfEntry& top, const PackScope& current);
    /// Has the player type a new name for the marked row, if it can have one.
    void startRenaming();
    /// Whether the marked row is the player's to rename and remove.
    [[nodiscard]] bool isCurrentChangeable() const;

signals:
    void scopeChosen(const tercet::PackScope& scope);
    void renamed(const tercet::PackScope& scope, const QString& name);
    /// Of the marked row.
    void removalAsked();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;

private:
    /// Returns the row of `current`, if it is below `parent`.
    QTreeWidgetItem* fill(QTreeWidgetItem& parent, const std::vector<ShelfEntry>& entries,
                          const PackScope& current);

    const Theme* m_theme;
    /// The shelves of the folders that are open.
    QSet<QString> m_open;
    PackScope m_current;
};

} // namespace tercet
