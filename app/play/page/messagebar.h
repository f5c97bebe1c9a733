#pragma once

#include "app/play/page/message.h"
#include "app/widgets/designspace.h"

#include <array>

namespace tercet {

class ChoiceButton;

/// A message in a strip under the board: guidance, a warning, or what is being watched. It is as wide as its
/// words, and grows upwards if they need more than two lines.
class MessageBar : public QWidget {
    Q_OBJECT

public:
    /// In design units.
    static constexpr qreal leastHeight = 52;

    MessageBar(const Theme& theme, QWidget* page);

    /// Hides the bar if there is none.
    void setMessage(const std::optional<Message>& message);
    /// It stands in the middle of the foot of `room`, which is in design units.
    void setRoom(const DesignSpace& space, const QRectF& room);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void layOut();

    const Theme* m_theme;
    Message m_message;
    /// From left to right: the offer, the secondary choice and the primary one.
    std::array<ChoiceButton*, 3> m_buttons;
    DesignSpace m_space;
    QRectF m_room;
    /// In units from the bar's corner.
    QRectF m_headingRect;
    QRectF m_textRect;
};

} // namespace tercet
