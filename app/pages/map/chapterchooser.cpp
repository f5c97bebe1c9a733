#include "app/pages/map/chapterchooser.h"

#include "app/files/qttext.h"
#include "app/pages/map/chestbutton.h"
#include "app/play/modeuis.h"
#include "app/play/worlds.h"
#include "app/storage/profile.h"
#include "app/widgets/gamepainter.h"

#include <QKeyEvent>

#include <cstdlib>

namespace tercet {
namespace {

/// In design units.
constexpr QSizeF chapterTileSize(250, 176);
constexpr QSizeF maxChooserGrid(1150, 590);
constexpr QMarginsF chooserPadding(22, 52, 22, 18);

int rowsFor(int tiles, int columns)
{
    return (tiles + columns - 1) / columns;
}

/// Less than 1 if there is no room for tiles of full size.
qreal tileScaleFor(int tiles, int columns)
{
    return std::min({1.0, maxChooserGrid.width() / (columns * chapterTileSize.width()),
                     maxChooserGrid.height() / (rowsFor(tiles, columns) * chapterTileSize.height())});
}

/// The fewest that let the tiles be largest.
int columnsFor(int tiles)
{
    int best = 1;
    for (int columns = 2; columns <= tiles; ++columns) {
        if (tileScaleFor(tiles, columns) > tileScaleFor(tiles, best))
            best = columns;
    }
    return best;
}

class ChapterTile final : public PaintedButton {
public:
    ChapterTile(const Services& services, const Chapter& chapter, bool isCurrent, QWidget* parent)
        : PaintedButton(services.theme, parent),
          m_world(&worldOf(services.modes.of(*chapter.pack->info().mode), chapter)),
          m_title(QString::number(chapter.index + 1) + "  " + chapter.name),
          m_progress(progressIn(chapter, services.profile.progress())),
          m_chest(chestStateOf(services.profile, chapter)),
          m_isCurrent(isCurrent)
    {
        setName(ChapterChooser::tr("Chapter %1, %2, %3 of %4 stars")
                    .arg(QString::number(chapter.index + 1), chapter.name, QString::number(m_progress.stars),
                         QString::number(m_progress.maxStars)));
        if (m_chest == ChestState::Ready)
            setAccessibleDescription(ChestButton::tr("Chest: ready to open"));
    }

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override
    {
        const QRectF body = all.adjusted(7, 7, -7, -7).translated(0, underMouse() ? -2 : 0);
        const QRectF view(body.topLeft(), QSizeF(body.width(), 100));
        painter.hollow(body, 20);
        painter.header(view, {m_world->sky, m_world->ground, m_world->accent.dark}, 20);
        paintReward(painter, view);
        const QRectF line(body.left() + 14, view.bottom() + 6, body.width() - 28, 28);
        painter.text(line, m_title, {.size = 19, .alignment = Qt::AlignLeft, .weight = QFont::Black});
        painter.bar({line.left(), line.bottom() + 6, line.width() - 92, 12},
                    static_cast<qreal>(m_progress.stars) / m_progress.maxStars, tones::gold);
        painter.picture({"star"}, {line.right() - 74, line.bottom() + 11}, 22);
        painter.text({line.right() - 60, line.bottom(), 62, 24},
                     QStringLiteral("%1/%2").arg(m_progress.stars).arg(m_progress.maxStars),
                     {.size = 15, .alignment = Qt::AlignLeft});
        if (showsFocus())
            painter.focusRing(body, 20);
        else if (m_isCurrent)
            painter.box(body, 20, Qt::NoBrush, tones::plum.mid, 4);
    }

private:
    void paintReward(GamePainter& painter, const QRectF& view) const
    {
        const QPointF center = view.center() - QPointF(0, 8);
        if (m_chest != ChestState::Locked)
            painter.glow(center, 42, tones::gold.light);
        painter.picture(m_chest == ChestState::Opened ? keepsakeOf(*m_world) : Art{"chest"}, center,
                        m_chest == ChestState::Locked ? 52 : 70);
        if (m_chest == ChestState::Ready)
            painter.pill(center + QPointF(74, -18), ChestButton::tr("Open!"), tones::gold, 14, 84);
        painter.text({view.left() + 12, view.bottom() - 27, view.width() - 24, 22}, m_world->name(),
                     {.size = 15, .color = tones::white, .edge = tones::night});
    }

    const World* m_world;
    QString m_title;
    ChapterProgress m_progress;
    ChestState m_chest;
    bool m_isCurrent;
};

} // namespace

ChapterChooser::ChapterChooser(QWidget& map, const Services& services, const std::vector<Chapter>& chapters,
                               int current)
    : MapOverlay(map),
      m_theme(&services.theme),
      m_title(chapters.front().pack->info().title),
      m_columns(columnsFor(static_cast<int>(chapters.size())))
{
    setAccessibleName(tr("Chapters"));
    for (const Chapter& chapter : chapters) {
        auto* const tile =
            m_tiles.emplace_back(new ChapterTile(services, chapter, chapter.index == current, this));
        tile->installEventFilter(this);
        connect(tile, &QAbstractButton::clicked, this, [this, index = chapter.index] {
            emit chosen(index);
            dismiss();
        });
    }
    setFocusProxy(m_tiles[current]);
}

int ChapterChooser::rows() const
{
    return rowsFor(static_cast<int>(m_tiles.size()), m_columns);
}

qreal ChapterChooser::tileScale() const
{
    return tileScaleFor(static_cast<int>(m_tiles.size()), m_columns);
}

QRectF ChapterChooser::cardRect() const
{
    const QSizeF tile = chapterTileSize * tileScale();
    return around(QRectF({}, DesignSpace::of(*this).size).center() + QPointF(0, 28), m_columns * tile.width(),
                  rows() * tile.height())
        .marginsAdded(chooserPadding);
}

void ChapterChooser::resizeEvent(QResizeEvent* /*event*/)
{
    const DesignSpace space{DesignSpace::of(*this).unit * tileScale()};
    const QRectF first(cardRect().marginsRemoved(chooserPadding).topLeft() / tileScale(), chapterTileSize);
    for (int index = 0; index < m_tiles.size(); ++index) {
        const auto [row, column] = std::div(index, m_columns);
        m_tiles[index]->place(space, first.translated(column * first.width(), row * first.height()));
    }
}

void ChapterChooser::paintEvent(QPaintEvent* /*event*/)
{
    GamePainter painter(this, *m_theme, DesignSpace::of(*this).unit);
    const QRectF card = cardRect();
    paintVeil(painter);
    painter.card(card, 34);
    painter.ribbon(around({card.center().x(), card.top()}, 380, 62), tones::plum, m_title, 29);
}

bool ChapterChooser::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    const qsizetype index =
        m_tiles.indexOf(qobject_cast<PaintedButton*>(watched)) + (key == Qt::Key_Up ? -m_columns : m_columns);
    if (PaintedButton* const tile = m_tiles.value(index))
        tile->setFocus(Qt::TabFocusReason);
    return true;
}

} // namespace tercet
