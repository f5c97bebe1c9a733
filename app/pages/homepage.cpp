#include "app/pages/homepage.h"

#include "app/files/qttext.h"
#include "app/pages/modecard.h"
#include "app/play/commands.h"
#include "app/play/modeuis.h"
#include "app/session/session.h"
#include "app/storage/profile.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>

namespace tercet {

HomePage::HomePage(const Services& services, Session& session)
    : m_services(services),
      m_session(&session),
      m_continue(makeButton(ButtonRole::Primary)),
      m_player(makeButton(ButtonRole::Flat))
{
    auto* const name = new QVBoxLayout;
    name->setSpacing(0);
    name->addWidget(makeLabel(TextRole::Hero, "Tercet"));
    name->addWidget(makeLabel(TextRole::Muted, tr("Three classic puzzles")));
    m_continue->setMinimumSize(260, 46);
    connect(m_continue, &QPushButton::clicked, &session, &Session::continueGame);
    auto* const top = new QHBoxLayout;
    top->addLayout(name, 1);
    QPushButton* const rules = makeButton(ButtonRole::Flat, tr("How to play"));
    services.commands.bind(*m_player, "players");
    services.commands.bind(*rules, "help");
    connect(&services.profile.playerData(), &Settings::changed, this, &HomePage::refreshPlayer);
    connect(&services.profile, &Profile::progressChanged, this, [this] {
        if (isVisible())
            refresh();
    });
    m_player->setToolTip(tr("Change the player"));
    top->setSpacing(10);
    for (QPushButton* const button : {m_player, rules, m_continue})
        top->addWidget(button);

    auto* const cards = new QHBoxLayout;
    cards->setSpacing(18);
    for (const auto& ui : services.modes) {
        auto* const card = new ModeCard(services.theme, ui->name());
        connect(card, &ModeCard::clicked, this, [this, mode = &ui->rules()] { emit modeChosen(mode); });
        cards->addWidget(card);
        m_cards.emplace_back(&ui->rules(), card);
    }

    auto* const column = new QVBoxLayout(this);
    column->setSpacing(24);
    column->addLayout(top);
    column->addLayout(cards, 1);
    column->addLayout(makeCommandRow());
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setFocusProxy(m_continue);
}

QLayout* HomePage::makeCommandRow() const
{
    auto* const row = new QHBoxLayout;
    row->setSpacing(10);
    for (const auto& [text, command] : {std::pair{tr("Daily puzzles"), "daily"},
                                        {tr("Level editor"), "editor"},
                                        {tr("Open a file\u2026"), "open"},
                                        {tr("Scores"), "scores"},
                                        {tr("Settings"), "settings"}}) {
        QPushButton* const button = makeButton(ButtonRole::Normal, text);
        button->setMinimumHeight(42);
        m_services.commands.bind(*button, command);
        row->addWidget(button);
    }
    return row;
}

void HomePage::resizeEvent(QResizeEvent* /*event*/)
{
    // The cards keep their shape, and the rest becomes margin.
    const int inner = std::min({width() - 72, 1500, (height() - 270) * 5 / 2});
    const int side = (width() - inner) / 2;
    const int above = std::max(24, (height() - (inner / 3) - 280) / 2);
    layout()->setContentsMargins(side, above, side, above + 6);
}

void HomePage::refreshPlayer()
{
    setElidedText(*m_player, oneLine(m_services.profile.player().name.toStdString()), 100);
}

void HomePage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void HomePage::refresh()
{
    refreshPlayer();
    for (const auto& [mode, card] : m_cards)
        refreshCard(*card, *mode);
    const std::optional<NextGame> next = m_session->nextGame();
    m_continue->setVisible(next.has_value());
    if (!next)
        return;
    const QString mode = m_services.modes.of(next->level->mode()).name();
    const QString level = next->packLevel.pack ? tr("level %1").arg(next->packLevel.index + 1)
                                               : titleOf({}, *next->level).shown();
    setElidedText(*m_continue,
                  (next->firstStart ? tr("Play: %1, %2") : tr("Continue: %1, %2")).arg(mode, level), 270);
}

void HomePage::refreshCard(ModeCard& card, const Mode& mode) const
{
    Profile& profile = m_services.profile;
    int solved = 0;
    int total = 0;
    LevelPtr cover;
    for (const OpenPackPtr& pack : profile.library().bundled()) {
        if (pack->info().mode != &mode)
            continue;
        for (int index = 0; index < pack->size() && profile.progress().hasWins(); ++index)
            solved += profile.progress().of(pack->idAt(index)).isSolved ? 1 : 0;
        total += pack->size();
        // The first levels are too bare to stand for their game.
        if (!cover)
            cover = pack->level((pack->size() / 3) - 3).value_or(nullptr);
    }
    card.setProgress(cover ? m_services.modes.pictureOf(*cover) : Picture{}, solved, total);
}

} // namespace tercet
