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
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (const std::optional<PackLevel> level = m_model->levelAt(index.row()))
            emit levelChosen(*level);
    });
}

void LevelGrid::showLevels(LevelList levels, const QString& emptyText)
{
    m_emptyText = emptyText;
    m_model->setLevels(std::move(levels));
    setCurrentIndex(m_model->index(0));
}

bool LevelGrid::goToLevel(const LevelRef& level)
{
    const std::optional<int> row = m_model->rowOf(level);
    if (row) {
        setCurrentIndex(m_model->index(*row));
        scrollTo(currentIndex());
    }
    return row.has_value();
}

std::optional<PackLevel> LevelGrid::currentLevel() const
{
    return currentIndex().isValid() ? m_model->levelAt(currentIndex().row()) : std::nullopt;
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
    if (const std::optional<PackLevel> level = currentLevel(); chooses && level)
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
        painter.drawText(viewport()->rect(), Qt::AlignCenter, m_emptyText);
    }
}

} // namespace tercet
