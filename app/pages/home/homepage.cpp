#include "app/pages/home/homepage.h"

#include "app/files/qttext.h"
#include "app/pages/home/dailybuttons.h"
#include "app/pages/home/homelink.h"
#include "app/pages/home/modecard.h"
#include "app/play/commands.h"
#include "app/play/modeuis.h"
#include "app/scene/scenery.h"
#include "app/session/session.h"
#include "app/storage/dailies.h"
#include "app/storage/profile.h"
#include "app/widgets/gamebutton.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/plaintext.h"

#include <QPaintEvent>

namespace tercet {
namespace {

/// In design units: between two cards, and the least between a card and the side of the page.
constexpr qreal homeCardGap = 24;
constexpr qreal homeSideMargin = 32;

} // namespace

HomePage::HomePage(const Services& services, Session& session)
    : m_services(services),
      m_session(&session),
      m_dailyStarter(session),
      m_continue(
          new GameButton(services.theme, GameButton::Shape::Slab, tones::green, {"glyph-play"}, {}, this))
{
    connect(m_continue, &QPushButton::clicked, &session, &Session::continueGame);
    for (const auto& ui : services.modes) {
        auto* const card = m_cards.emplace_back(new ModeCard(services.theme, *ui, this));
        connect(card, &ModeCard::clicked, this, [this, mode = &ui->rules()] { emit modeChosen(mode); });
    }
    addDailies();
    addLinks();
    addCornerButtons();
    connect(&services.profile.playerData(), &Settings::changed, this, &HomePage::refreshPlayer);
    connect(&services.profile, &Profile::progressChanged, this, [this] {
        if (isVisible())
            refresh();
    });
    setFocusProxy(m_continue);
}

void HomePage::addDailies()
{
    m_streak = new StreakButton(m_services.theme, this);
    m_services.commands.bind(*m_streak, "daily");
    for (const ModeUi* const mode : modesWithDailies(m_services.modes)) {
        auto* const button = m_dailies.emplace_back(new DailyButton(m_services.theme, *mode, this));
        connect(button, &DailyButton::clicked, this,
                [this, mode] { m_dailyStarter.start(mode->rules(), QDate::currentDate()); });
    }
    connect(&m_dailyStarter, &DailyStarter::changed, this, &HomePage::refreshDailies);
}

void HomePage::addLinks()
{
    const auto add = [this](Art art, const QString& label, const char* command) {
        auto* const link = m_links.emplace_back(new HomeLink(m_services.theme, art, label, this));
        m_services.commands.bind(*link, command);
        return link;
    };
    add({"books"}, tr("Library"), "library");
    add({"pencil"}, tr("Editor"), "editor")->setName(tr("Level editor"));
    add({"dartboard"}, tr("Practice"), "practice")->setName(tr("Practise my mistakes"));
    add({"podium"}, tr("Scores"), "scores");
    add({"trophy"}, tr("Awards"), "awards");
}

void HomePage::addCornerButtons()
{
    const auto add = [this](GameButton::Shape shape, Art art, const QString& label, const char* command) {
        auto* const button = new GameButton(m_services.theme, shape, tones::plum, art, label, this);
        m_services.commands.bind(*button, command);
        return button;
    };
    m_player = add(GameButton::Shape::Glass, {"keeper-down"}, {}, "players");
    m_player->setToolTip(tr("Change the player"));
    m_open = add(GameButton::Shape::Disc, {"glyph-folder"}, tr("Open a file\u2026"), "open");
    m_help = add(GameButton::Shape::Disc, {"glyph-help"}, tr("How to play"), "help");
    m_settings = add(GameButton::Shape::Disc, {"glyph-gear"}, tr("Settings"), "settings");
}

void HomePage::resizeEvent(QResizeEvent* /*event*/)
{
    const DesignSpace space = DesignSpace::of(*this);
    m_origin = {space.size.width() / 2, (space.size.height() - DesignSpace::least.height()) / 2};
    space.place(*m_player, {20, 18, 212, 62});
    space.place(*m_open, {{space.size.width() - 220, 18}, GameButton::discSize});
    space.place(*m_help, {{space.size.width() - 152, 18}, GameButton::discSize});
    space.place(*m_settings, {{space.size.width() - 84, 18}, GameButton::discSize});
    space.place(*m_continue, around(m_origin + QPointF(0, 298), 308, 88));
    placeModeCards(space, m_origin.y() + 388);
    placeBottomRow(space, m_origin.y() + 638);
}

void HomePage::placeModeCards(const DesignSpace& space, qreal top)
{
    const auto count = static_cast<qreal>(m_cards.size());
    const qreal pitch = std::min(ModeCard::cardSize.width() + homeCardGap,
                                 (space.size.width() - (2 * homeSideMargin)) / count);
    QRectF card(m_origin.x() - (((pitch * count) - homeCardGap) / 2), top, pitch - homeCardGap,
                ModeCard::cardSize.height());
    for (ModeCard* const each : m_cards) {
        each->place(space, card.marginsAdded(GamePainter::cardShadow));
        card.translate(pitch, 0);
    }
}

void HomePage::placeBottomRow(const DesignSpace& space, qreal top)
{
    constexpr qreal cardHeight = 104;
    constexpr qreal padding = 6;
    constexpr qreal streakWidth = 160;
    constexpr qreal linkWidth = 78;
    constexpr qreal maxDailyWidth = 86;
    const qreal links = (2 * padding) + (linkWidth * static_cast<qreal>(m_links.size()));
    const qreal fixed = (2 * padding) + streakWidth + homeCardGap + links;
    const auto count = static_cast<qreal>(m_dailies.size());
    const qreal dailyWidth =
        std::min(maxDailyWidth, (space.size.width() - (2 * homeSideMargin) - fixed) / std::max(1.0, count));
    const qreal whole = fixed + (dailyWidth * count);
    m_dailyCard = {m_origin.x() - (whole / 2), top, whole - homeCardGap - links, cardHeight};
    m_linkCard = {m_dailyCard.right() + homeCardGap, top, links, cardHeight};

    qreal left = m_dailyCard.left() + padding;
    const auto append = [&](PaintedButton& button, qreal width) {
        button.place(space, {left, top + padding, width, cardHeight - (2 * padding)});
        left += width;
    };
    append(*m_streak, streakWidth);
    for (DailyButton* const daily : m_dailies)
        append(*daily, dailyWidth);
    left = m_linkCard.left() + padding;
    for (HomeLink* const link : m_links)
        append(*link, linkWidth);
}

void HomePage::paintEvent(QPaintEvent* event)
{
    const DesignSpace space = DesignSpace::of(*this);
    GamePainter painter(this, m_services.theme, space.unit);
    // The logo is the slowest picture to render, so like the scenery it follows the first paint.
    if (std::exchange(m_hasBeenPainted, true))
        painter.picture({"logo"}, m_origin + QPointF(0, 132), 590);
    else
        QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
    if (!m_destination.isEmpty())
        painter.pill(m_origin + QPointF(0, 356), m_destination, tones::plum, 15, 560);
    for (const QRectF& card : {m_dailyCard, m_linkCard}) {
        if (event->region().intersects(space.pixels(card.marginsAdded(GamePainter::cardShadow))))
            painter.card(card);
    }
}

void HomePage::showEvent(QShowEvent* /*event*/)
{
    m_services.scenery.show(worldNamed("title"));
    refresh();
}

void HomePage::hideEvent(QHideEvent* /*event*/)
{
    m_dailyStarter.cancel();
}

bool HomePage::event(QEvent* event)
{
    // The window may have stood open over midnight.
    if (event->type() == QEvent::WindowActivate)
        refreshDailies();
    return QWidget::event(event);
}

void HomePage::refresh()
{
    refreshPlayer();
    refreshContinue();
    refreshDailies();
    for (ModeCard* const card : m_cards)
        card->refresh(m_services.profile);
}

void HomePage::refreshPlayer()
{
    m_player->setLabel(shownName(oneLine(m_services.profile.player().name.toStdString())));
}

void HomePage::refreshContinue()
{
    const std::optional<NextGame> next = m_session->nextGame();
    m_continue->setVisible(next.has_value());
    m_destination.clear();
    update();
    if (!next)
        return;
    const LevelTitle title = titleOf(next->packLevel, *next->level);
    // The game's name and a number would stand for a level of its journey.
    const OpenPackPtr& pack = next->packLevel.pack;
    const QString mode = pack && pack->info().bundled && !pack->info().isJourney()
                             ? title.pack
                             : m_services.modes.of(next->level->mode()).name();
    const QString level = next->packLevel.pack ? tr("level %1").arg(title.number) : shownName(title.shown());
    m_destination = next->packLevel.pack && !title.title.isEmpty()
                        ? tr("%1, level %2: %3").arg(mode, QString::number(title.number), title.title)
                        : tr("%1, %2").arg(mode, level);
    m_continue->setLabel(next->firstStart ? tr("Play") : tr("Continue"));
    // Its name says what the label below it shows.
    m_continue->setText(
        (next->firstStart ? tr("Play: %1, %2") : tr("Continue: %1, %2")).arg(mode, level).replace('&', "&&"));
}

void HomePage::refreshDailies()
{
    using State = DailyButton::State;
    const QDate today = QDate::currentDate();
    int won = 0;
    for (DailyButton* const button : m_dailies) {
        const Mode& mode = button->mode().rules();
        const bool isWon = hasWonDaily(m_services.profile, mode, today);
        won += isWon ? 1 : 0;
        button->setState(m_dailyStarter.pendingMode() == &mode ? State::BeingMade
                         : isWon                               ? State::Won
                                                               : State::Open);
    }
    m_streak->setStreak(streakOf(m_services.profile, today));
    m_streak->setStatus(tr("%1 of %2").arg(won).arg(m_dailies.size()));
}

} // namespace tercet
