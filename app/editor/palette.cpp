#include "app/editor/palette.h"

#include "app/editor/canvas.h"
#include "app/scene/theme.h"

namespace tercet {
namespace {

constexpr int widePitch = 42;
/// Beside the board, each column that the brushes save goes to the board.
constexpr int narrowPitch = 34;
/// What a brush's cell has beyond its picture.
constexpr int brushPadding = 10;

} // namespace

Palette::Palette(const Theme& theme, Canvas& canvas) : m_canvas(&canvas)
{
    setProperty("role", "pictures");
    setAccessibleName(tr("Palette"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Brush& brush : canvas.brushes()) {
        const QPixmap picture = theme.pixmap(brush.art, widePitch - brushPadding, devicePixelRatioF());
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        auto* const item = new QListWidgetItem(icon, {}, this);
        item->setToolTip(count() < 10 ? QString("%1 (%2)").arg(brush.name).arg(count()) : brush.name);
        item->setData(Qt::AccessibleTextRole, brush.name);
    }
    setPitch(widePitch);
    follow();
    connect(this, &QListWidget::currentRowChanged, &canvas, &Canvas::setBrush);
    connect(this, &QListWidget::clicked, &canvas,
            [&canvas](const QModelIndex& index) { canvas.setBrush(index.row()); });
    connect(&canvas, &Canvas::changed, this, &Palette::follow);
}

void Palette::follow()
{
    const std::vector<Brush>& brushes = m_canvas->brushes();
    for (int row = 0; row < count(); ++row) {
        if (const bool isElsewhere = brushes[row].page != brushes[m_canvas->brush()].page;
            isRowHidden(row) != isElsewhere)
            setRowHidden(row, isElsewhere);
    }
    setCurrentRow(m_canvas->brush());
}

void Palette::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    fitBrushes();
}

void Palette::setOrientation(Qt::Orientation orientation)
{
    if (std::exchange(m_orientation, orientation) == orientation)
        return;
    const bool isVertical = orientation == Qt::Vertical;
    setFlow(isVertical ? TopToBottom : LeftToRight);
    setPitch(isVertical ? narrowPitch : widePitch);
    setMinimumSize(0, 0);
    setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    fitBrushes();
}

void Palette::setPitch(int pitch)
{
    setIconSize({pitch - brushPadding, pitch - brushPadding});
    setGridSize({pitch, pitch});
    for (int row = 0; row < count(); ++row)
        item(row)->setSizeHint({pitch - 2, pitch - 2});
}

void Palette::fitBrushes()
{
    // It has the size of its fullest page, so that turning to another does not move the board.
    const std::vector<Brush>& brushes = m_canvas->brushes();
    int most = 0;
    for (const Brush& brush : brushes)
        most = std::max(most, static_cast<int>(std::ranges::count(brushes, brush.page, &Brush::page)));
    const auto depthFor = [most, pitch = gridSize().width()](int length) {
        const int inLine = std::max(1, (length - 1) / pitch);
        return (most + inLine - 1) / inLine * pitch;
    };
    const QSize border = size() - maximumViewportSize();
    if (m_orientation == Qt::Horizontal)
        setFixedHeight(depthFor(maximumViewportSize().width()) + border.height());
    else
        setFixedWidth(depthFor(maximumViewportSize().height()) + border.width());
}

} // namespace tercet
