#include "app/editor/brushbar.h"

#include "app/editor/canvas.h"
#include "app/scene/accessibility.h"
#include "app/widgets/numberbox.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>
#include <QTabBar>

namespace tercet {

BrushBar::BrushBar(Canvas& canvas, QWidget* parent)
    : QWidget(parent),
      m_canvas(&canvas),
      m_pages(new QTabBar),
      m_amount(new NumberBox(0, 0, {})),
      m_tip(makeElidedLabel(TextRole::Small))
{
    setProperty("role", "form");
    m_pages->setAccessibleName(tr("Pages of the palette"));
    m_pages->setDrawBase(false);
    m_pages->setExpanding(false);
    const std::vector<Brush>& brushes = canvas.brushes();
    for (int index = 0; index < std::ssize(brushes); ++index) {
        if (index == 0 || brushes[index].page != brushes[index - 1].page) {
            m_pages->addTab(brushes[index].page);
            m_lastBrushes.push_back(index);
        }
    }
    m_amount->setFixedWidth(64);
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_pages);
    row->addWidget(m_amount);
    row->addWidget(m_tip, 1);
    // The board keeps its size whichever brush is chosen.
    setFixedHeight(std::max(m_pages->sizeHint().height(), m_amount->sizeHint().height()));
    setVisible(m_pages->count() > 1);

    connect(m_pages, &QTabBar::currentChanged, this,
            [this](int page) { m_canvas->setBrush(m_lastBrushes[page]); });
    connect(m_amount, &NumberBox::valueChanged, this,
            [this] { m_canvas->setAmount(static_cast<int>(m_amount->number())); });
    connect(&canvas, &Canvas::changed, this, &BrushBar::follow);
    follow();
}

void BrushBar::follow()
{
    if (std::exchange(m_shownBrush, m_canvas->brush()) == m_canvas->brush())
        return;
    const Brush& brush = m_canvas->brushes()[m_shownBrush];
    const QSignalBlocker quietPages(m_pages);
    const QSignalBlocker quietAmount(m_amount);
    for (int page = 0; page < m_pages->count(); ++page) {
        if (m_canvas->brushes()[m_lastBrushes[page]].page == brush.page) {
            m_pages->setCurrentIndex(page);
            m_lastBrushes[page] = m_shownBrush;
        }
    }
    m_amount->setVisible(brush.amount.has_value());
    if (brush.amount) {
        m_amount->setAccessibleName(brush.amount->name);
        m_amount->setToolTip(brush.amount->name);
        m_amount->setRange(brush.amount->min, brush.amount->max);
        m_amount->setNumber(brush.amount->value);
    }
    announce(*parentWidget(), brush.name);
    m_tip->setText(brush.tip.isEmpty() ? brush.name : brush.tip);
    m_tip->setToolTip(m_tip->text());
}

} // namespace tercet
