#include "app/pages/library/filterbar.h"

#include "app/files/qttext.h"
#include "app/widgets/numberbox.h"
#include "app/widgets/widgets.h"
#include "core/game/mode.h"

#include <QBoxLayout>
#include <QComboBox>

namespace tercet {

FilterBar::FilterBar()
    : m_rows(new QBoxLayout(QBoxLayout::LeftToRight, this)),
      m_show(new QComboBox(this)),
      m_side(makeRange(999)),
      m_pieces(makeRange(99'999))
{
    setProperty("role", "form");
    m_show->setAccessibleName(tr("Levels to show"));
    // In the order of LevelFilter::Show.
    m_show->addItems({tr("All levels"), tr("Not solved"), tr("Not solved by me")});
    connect(m_show, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    m_side.setName(tr("Size"));
    setPlainToolTip(*m_side.label, tr("The longer side of the board"));

    auto* const ranges = new QHBoxLayout;
    ranges->setSpacing(16);
    ranges->addWidget(m_side.widget);
    ranges->addWidget(m_pieces.widget);
    ranges->addStretch();
    m_rows->setSizeConstraint(QLayout::SetNoConstraint);
    m_rows->setContentsMargins(2, 0, 22, 0);
    m_rows->addWidget(m_show, 0, Qt::AlignLeft);
    m_rows->addLayout(ranges, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

FilterBar::RangeFields FilterBar::makeRange(int limit)
{
    const RangeFields fields{new QWidget(this), makeLabel(TextRole::Muted), new NumberBox(0, limit, {}),
                             new NumberBox(0, limit, {})};
    auto* const row = new QHBoxLayout(fields.widget);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(fields.label);
    row->addSpacing(2);
    row->addWidget(fields.least);
    row->addWidget(makeLabel(TextRole::Muted, QStringLiteral("\u2013")));
    row->addWidget(fields.most);
    for (NumberBox* const box : {fields.least, fields.most}) {
        box->setSpecialValueText(tr("any"));
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setAlignment(Qt::AlignCenter);
        box->setFixedWidth(56);
        connect(box, &NumberBox::valueChanged, this, &FilterBar::changed);
    }
    return fields;
}

void FilterBar::RangeFields::setName(const QString& name) const
{
    label->setText(name);
    least->setAccessibleName(tr("%1, at least").arg(name));
    most->setAccessibleName(tr("%1, at most").arg(name));
}

LevelFilter::Range FilterBar::RangeFields::range() const
{
    if (widget->isHidden())
        return {};
    return {static_cast<int>(least->number()), static_cast<int>(most->number())};
}

void FilterBar::showMode(const Mode& mode)
{
    const QString name = translated(mode.piecesName());
    m_pieces.setName(name);
    m_pieces.widget->setVisible(!name.isEmpty());
}

LevelFilter FilterBar::filter() const
{
    return {.show = static_cast<LevelFilter::Show>(m_show->currentIndex()),
            .side = m_side.range(),
            .pieces = m_pieces.range()};
}

void FilterBar::clear()
{
    const QSignalBlocker quiet(this);
    m_show->setCurrentIndex(0);
    for (NumberBox* const box : {m_side.least, m_side.most, m_pieces.least, m_pieces.most})
        box->setNumber(0);
}

void FilterBar::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int gaps = 56;
    const bool fits = m_show->sizeHint().width() + m_side.widget->sizeHint().width() +
                          m_pieces.widget->sizeHint().width() + gaps <=
                      width();
    m_rows->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_rows->setSpacing(fits ? 16 : 4);
}

} // namespace tercet
