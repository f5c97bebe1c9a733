#include "app/play/messagecard.h"

#include <QBoxLayout>

namespace tercet {

MessageCard::MessageCard(const Theme& theme)
    : m_heading(makeParagraph(TextRole::Heading)),
      m_stars(new StarRow(theme, 36)),
      m_text(makeParagraph(TextRole::Small)),
      m_primary(makeButton(ButtonRole::Primary)),
      m_secondary(makeButton(ButtonRole::Raised))
{
    setRole(*this, m_content.role);
    m_heading->setAlignment(Qt::AlignCenter);
    m_text->setAlignment(Qt::AlignCenter);
    auto* const buttons = new QHBoxLayout;
    buttons->addWidget(m_secondary);
    buttons->addWidget(m_primary);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(10, 10, 10, 10);
    column->setSpacing(6);
    column->addWidget(m_heading);
    column->addWidget(m_stars, 0, Qt::AlignHCenter);
    column->addWidget(m_text);
    column->addWidget(m_offer);
    column->addLayout(buttons);

    connect(m_primary, &QPushButton::clicked, this, &MessageCard::choosePrimary);
    // Each action is copied first, because running it replaces the content.
    connect(m_secondary, &QPushButton::clicked, this, [this] { Choice(m_content.secondary).action(); });
    connect(m_offer, &QPushButton::clicked, this, [this] { Choice(m_content.offer).action(); });
    hide();
}

void MessageCard::setContent(const std::optional<Content>& content)
{
    const bool hadAward = m_content.award.has_value();
    const FrameRole role = m_content.role;
    m_content = content.value_or(Content{.role = role});
    if (m_content.role != role)
        setRole(*this, m_content.role);
    for (const auto& [label, text] : {std::pair{m_heading, m_content.heading}, {m_text, m_content.text}}) {
        setPlainText(*label, text);
        label->setVisible(!text.isEmpty());
    }
    for (const auto& [button, text] : {std::pair{m_primary, m_content.primary.text},
                                       {m_secondary, m_content.secondary.text},
                                       {m_offer, m_content.offer.text}}) {
        button->setText(text);
        button->setVisible(!text.isEmpty());
    }
    m_stars->setAward(m_content.award.value_or(Award{}));
    m_stars->setVisible(m_content.award.has_value());
    if (m_content.award && !hadAward && !m_calm)
        m_stars->reveal();
    setVisible(content.has_value());
}

void MessageCard::choosePrimary() const
{
    if (const Choice choice = m_content.primary; choice.action)
        choice.action();
}

} // namespace tercet
