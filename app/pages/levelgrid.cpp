#include "app/pages/levelgrid.h"

#include "app/pages/levelcards.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace tercet {

LevelGrid::LevelGrid(const Services& services) : m_model(new LevelModel(services, this))
{
    setProperty("role", "bare");
    setAccessibleName(tr("Levels"));
    setModel(m_model);
    setItemDelegate(new LevelDelegate(services.theme, *m_model, *this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    // The bar always has its room, so the cards keep their width, but shows only when it has a use.
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int min, int max) { verticalScrollBar()->setEnabled(max > min); });
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit levelChosen(m_model->levelAt(index.row())); });
}

void LevelGrid::showPack(const OpenPackPtr& pack, const Filter& filter)
{
    m_hasPack = pack != nullptr;
    m_model->setLevels(pack, filter.text, filter.unsolvedOnly);
    setCurrentIndex(m_model->index(0));
}

bool LevelGrid::goToLevel(int index)
{
    const std::optional<int> row = m_model->rowOf(index);
    if (row) {
        setCurrentIndex(m_model->index(*row));
        scrollTo(currentIndex());
    }
    return row.has_value();
}

std::optional<int> LevelGrid::currentLevel() const
{
    return currentIndex().isValid() ? std::optional(m_model->levelAt(currentIndex().row())) : std::nullopt;
}

void LevelGrid::resizeEvent(QResizeEvent* event)
{
    constexpr int minCardWidth = 168;
    const int room = viewport()->width() - 2;
    const int cardWidth = room / std::max(1, room / minCardWidth);
    setGridSize({cardWidth, (cardWidth * 3 / 4) + 58});
    QListView::resizeEvent(event);
    verticalScrollBar()->setSingleStep(32);
}

void LevelGrid::keyPressEvent(QKeyEvent* event)
{
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (const std::optional<int> level = currentLevel(); chooses && level)
        emit levelChosen(*level);
    else
        QListView::keyPressEvent(event);
}

void LevelGrid::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount({}) == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         m_hasPack ? tr("No level in this pack matches.") : tr("This pack cannot be read."));
    }
}

} // namespace tercet
