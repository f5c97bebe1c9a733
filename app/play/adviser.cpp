#include "app/play/adviser.h"

namespace tercet {

void Adviser::advanceHint()
{
    m_hintStep = m_hintStep == HintStep::Where ? HintStep::Move : HintStep::Why;
    emit changed();
}

Advice Adviser::hintAdvice(const QString& text)
{
    const std::array buttons{tr("Show the move"), tr("Why?"), QString()};
    return {text, buttons[static_cast<int>(m_hintStep)], [this] { requestHint(); }, Advice::Tone::Note};
}

} // namespace tercet
