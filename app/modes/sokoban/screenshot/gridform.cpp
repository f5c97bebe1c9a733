#include "app/modes/sokoban/screenshot/gridform.h"

#include "app/widgets/numberbox.h"
#include "app/widgets/widgets.h"
#include "core/base/limits.h"

#include <QGridLayout>

namespace tercet::sokoban::screenshot {
namespace {

/// In pixels. The outer walls may be cut off by the edge of the picture.
constexpr int maxOverhang = 256;

NumberBox* makeGridField(const QString& name, int min, int max)
{
    auto* const field = new NumberBox(min, max, name);
    // Four digits, and narrow enough for the smallest window.
    field->setFixedWidth(76);
    field->setKeyboardTracking(false);
    return field;
}

} // namespace

GridForm::GridForm(QSize picture)
    : m_columns(makeGridField(tr("Columns"), 1, limits::sokobanSide)),
      m_rows(makeGridField(tr("Rows"), 1, limits::sokobanSide)),
      m_left(makeGridField(tr("Left"), -maxOverhang, picture.width())),
      m_top(makeGridField(tr("Top"), -maxOverhang, picture.height())),
      m_right(makeGridField(tr("Right"), 1, picture.width() + maxOverhang)),
      m_bottom(makeGridField(tr("Bottom"), 1, picture.height() + maxOverhang))
{
    setProperty("role", "form");
    auto* const table = new QGridLayout(this);
    table->setContentsMargins({});
    int index = 0;
    for (NumberBox* const field : {m_columns, m_rows, m_left, m_top, m_right, m_bottom}) {
        const Cell place{2 * (index / 2), index % 2};
        table->addWidget(makeLabel(TextRole::Body, field->accessibleName()), place.y, place.x,
                         Qt::AlignRight);
        table->addWidget(field, place.y, place.x + 1);
        connect(field, &NumberBox::valueChanged, this, &GridForm::edited);
        ++index;
    }
    table->setColumnStretch(index, 1);
}

TileGrid GridForm::grid() const
{
    return {{m_left->value(), m_top->value(), std::max(1.0, m_right->value() - m_left->value()),
             std::max(1.0, m_bottom->value() - m_top->value())},
            {static_cast<int>(m_columns->number()), static_cast<int>(m_rows->number())}};
}

void GridForm::setGrid(const TileGrid& grid)
{
    const QSignalBlocker blocker(this);
    m_columns->setNumber(grid.size.width);
    m_rows->setNumber(grid.size.height);
    m_left->setNumber(qRound(grid.area.left));
    m_top->setNumber(qRound(grid.area.top));
    m_right->setNumber(qRound(grid.area.right()));
    m_bottom->setNumber(qRound(grid.area.bottom()));
}

} // namespace tercet::sokoban::screenshot
