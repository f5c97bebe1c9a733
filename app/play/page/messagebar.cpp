#include "app/play/page/messagebar.h"

#include "app/play/page/choicebutton.h"
#include "app/play/page/gaugepainting.h"
#include "app/scene/accessibility.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/plaintext.h"

namespace tercet {
namespace {

constexpr qreal barPadding = 20;
constexpr qreal barButtonHeight = 46;
constexpr qreal barStarSide = 24;
constexpr qreal maxBarTextHeight = 84;
constexpr Lettering barHeading{.size = 18, .color = tones::gold.light, .weight = QFont::Black};
constexpr Lettering barText{.size = 16, .color = tones::white, .weight = QFont::Bold};

QString lettersOf(const Message& message)
{
    QString text = message.heading + message.text;
    return text.removeIf([](QChar character) { return !character.isLetter(); });
}

} // namespace

MessageBar::MessageBar(const Theme& theme, QWidget* page)
    : QWidget(page),
      m_theme(&theme),
      m_buttons{new ChoiceButton(theme, GameButton::Shape::Slab, tones::plum, this),
                new ChoiceButton(theme, GameButton::Shape::Slab, tones::blue, this),
                new ChoiceButton(theme, GameButton::Shape::Slab, tones::green, this)}
{
    setAccessibleRole(*this, QAccessible::Grouping);
    hide();
}

void MessageBar::setMessage(const std::optional<Message>& message)
{
    const auto looks = [](const Message& of) {
        const Award award = of.award.value_or(Award{});
        return std::tuple(of.tone, of.heading, of.text, award.solved, award.stars, of.offer.text,
                          of.secondary.text, of.primary.text);
    };
    const Message before = std::exchange(m_message, message.value_or(Message{}));
    m_buttons[0]->setChoice(m_message.offer);
    m_buttons[1]->setChoice(m_message.secondary);
    m_buttons[2]->setChoice(m_message.primary);
    if (looks(before) != looks(m_message)) {
        setAccessibleName(m_message.heading.isEmpty() ? tr("Message") : m_message.heading);
        setAccessibleDescription(shownText(m_message.text));
        layOut();
    }
    // The figures of a search change several times a second.
    if (lettersOf(before) != lettersOf(m_message))
        announce(*this, (m_message.heading + '\n' + accessibleDescription()).trimmed());
    setVisible(message.has_value());
}

void MessageBar::setRoom(const DesignSpace& space, const QRectF& room)
{
    m_space = space;
    m_room = room;
    layOut();
}

void MessageBar::layOut()
{
    const qreal unit = m_space.unit;
    const auto widthOf = [unit](const ChoiceButton& button) {
        constexpr qreal air = 32;
        constexpr qreal artWidth = 22;
        const Message::Choice& choice = button.choice();
        return choice.text.isEmpty() ? 0
                                     : GamePainter::textWidth(choice.text, {.weight = QFont::Black}, unit) +
                                           air + (choice.art.name.empty() ? 0 : artWidth);
    };
    qreal buttons = 0;
    for (const ChoiceButton* const button : m_buttons)
        buttons += widthOf(*button);

    const qreal stars = m_message.award ? starsWidth(*m_message.award, barStarSide) + 10 : 0;
    const qreal heading =
        m_message.heading.isEmpty() ? 0 : GamePainter::textWidth(m_message.heading, barHeading, unit) + 14;
    const qreal left = barPadding + stars + heading;
    const qreal right = buttons > 0 ? buttons + 22 : barPadding;
    const qreal words = std::min(GamePainter::textWidth(m_message.text, barText, unit) + 4,
                                 std::max(0.0, m_room.width() - left - right));
    const qreal lines =
        std::min(maxBarTextHeight, GamePainter::paragraphHeight(m_message.text, words, barText, unit));
    const QSizeF size(left + words + right, std::max(leastHeight - (buttons > 0 ? 0 : 8), lines + 10));

    m_headingRect = {barPadding + stars, 0, heading, size.height()};
    m_textRect = {left, 4, words, size.height() - 8};
    qreal x = size.width() - buttons - 10;
    for (ChoiceButton* const button : m_buttons) {
        m_space.place(*button,
                      {x, ((size.height() - barButtonHeight) / 2) + 1, widthOf(*button), barButtonHeight});
        x += widthOf(*button);
    }
    const qreal foot = m_room.bottom() - std::max(0.0, (leastHeight - size.height()) / 2);
    m_space.place(*this, {{m_room.center().x() - (size.width() / 2), foot - size.height()}, size});
    update();
}

void MessageBar::paintEvent(QPaintEvent* /*event*/)
{
    GamePainter painter(this, *m_theme, m_space.unit);
    const QRectF body = QRectF({}, QSizeF(size()) / m_space.unit).adjusted(1.5, 1.5, -1.5, -1.5);
    constexpr qreal radius = 21;
    if (m_message.tone == Message::Tone::Warning)
        painter.box(body, radius, tones::rgb(0x6e1a2c, 240), tones::coral.light, 2.5);
    else
        painter.glass(body, radius);
    if (m_message.award)
        paintStars(painter, *m_message.award, {barPadding, body.center().y()}, barStarSide);
    Lettering heading = barHeading;
    heading.alignment = Qt::AlignLeft;
    painter.text(m_headingRect, m_message.heading, heading);
    painter.paragraph(m_textRect, m_message.text, barText);
}

} // namespace tercet
