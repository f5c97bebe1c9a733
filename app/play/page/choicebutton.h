#pragma once

#include "app/play/page/message.h"
#include "app/widgets/gamebutton.h"

namespace tercet {

/// The button of a message's choice. It is hidden while the choice has no text.
class ChoiceButton : public GameButton {
public:
    ChoiceButton(const Theme& theme, Shape shape, const Tones& tones, QWidget* parent)
        : GameButton(theme, shape, tones, {}, {}, parent)
    {
        connect(this, &QPushButton::clicked, this, [this] { m_choice.take(); });
        hide();
    }

    void setChoice(const Message::Choice& choice)
    {
        m_choice = choice;
        setLabel(choice.text);
        setArt(choice.art);
        setVisible(!choice.text.isEmpty());
    }
    [[nodiscard]] const Message::Choice& choice() const { return m_choice; }

private:
    Message::Choice m_choice;
};

} // namespace tercet
