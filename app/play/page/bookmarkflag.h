#pragma once

#include <QAbstractButton>
#include <QCoreApplication>

namespace tercet {

class Theme;

/// A bookmark on the timeline: a pennant that points down at its move.
class BookmarkFlag final : public QAbstractButton {
    Q_DECLARE_TR_FUNCTIONS(Timeline)

public:
    /// In design units.
    static constexpr QSizeF fullSize{20, 22};

    BookmarkFlag(const Theme& theme, QWidget* parent);

    /// It stands after `moves` moves.
    void setBookmark(const QString& name, int moves);
    [[nodiscard]] int moves() const { return m_moves; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme* m_theme;
    int m_moves = 0;
};

} // namespace tercet
