#include "app/pages/dialogs/optimiserbar.h"

#include "app/files/qttext.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>

namespace tercet {

OptimiserBar::OptimiserBar(const Measure& measure, const QString& status)
    : m_status(makeParagraph(TextRole::Muted, status)),
      m_stop(makeButton(ButtonRole::Raised, tr("Stop")))
{
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(8);
    row->addWidget(m_status, 1);
    for (const auto& [text, metric] :
         {std::pair{translated(measure.optimise), Metric::Measure}, {tr("Fewer moves"), Metric::Moves}}) {
        m_starts.append(makeButton(ButtonRole::Normal, text));
        connect(m_starts.back(), &QPushButton::clicked, this,
                [this, wanted = metric] { emit started(wanted); });
    }
    connect(m_stop, &QPushButton::clicked, this, &OptimiserBar::stopped);
    for (QPushButton* const button : m_starts + QList{m_stop}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    m_stop->hide();
}

void OptimiserBar::setStatus(const QString& status)
{
    setPlainText(*m_status, status);
}

void OptimiserBar::setRunning(bool isRunning)
{
    // The key that has started a run also stops it.
    const bool takesKeyboard = isRunning || window()->focusWidget() == m_stop;
    m_stop->setVisible(isRunning);
    for (QPushButton* const button : std::as_const(m_starts))
        button->setVisible(!isRunning);
    if (takesKeyboard)
        (isRunning ? m_stop : m_starts.front())->setFocus();
}

} // namespace tercet
