#include "app/pages/review/reviewboard.h"

#include "app/play/manner.h"
#include "app/play/modeuis.h"
#include "app/scene/boardview.h"
#include "app/scene/stage.h"
#include "app/session/review/movepuzzle.h"
#include "app/storage/profile.h"

namespace tercet {

ReviewBoard::ReviewBoard(const Services& services, QWidget& page)
    : m_services(services),
      m_stage(std::make_unique<Stage>(services.theme)),
      m_view(new BoardView(*m_stage, &page)),
      m_overlay(new MoveOverlay(*m_stage, *m_view))
{
    connect(&m_stage->animator(), &Animator::cameToRest, this, [this] { passOn(BoardChange::CameToRest); });
}

ReviewBoard::~ReviewBoard()
{
    clear();
    delete m_view;
}

void ReviewBoard::place(const QRect& rect)
{
    m_view->setGeometry(rect);
    m_overlay->resize(rect.size());
}

std::vector<Gauge> ReviewBoard::gauges() const
{
    return m_attempt == nullptr
               ? std::vector<Gauge>{}
               : m_services.modes.of(m_attempt->level().mode()).gauges(m_attempt->game(), std::nullopt);
}

void ReviewBoard::clear()
{
    if (m_attempt != nullptr)
        std::exchange(m_attempt, nullptr)->disconnect(this);
    setTakesMoves(false);
    m_overlay->setDrawing({});
    m_stage->setCellTexts(nullptr);
    m_stage->clearSprites();
    m_stage->setMarks({});
    m_stage->setRulers({});
    m_stage->setCoverText({});
    m_parts.tutor.reset();
    m_parts.controls.reset();
    m_parts.adviser.reset();
    m_parts.presenter.reset();
    m_watched.reset();
}

void ReviewBoard::mount(Attempt& attempt)
{
    Settings& settings = m_services.profile.settings();
    m_stage->animator().setMotion(std::clamp(settings.get(paceSetting), 25, 400) / 100.0,
                                  settings.get(calmSetting));
    m_attempt = &attempt;
    // There is no scoreboard to refresh or to fly to, and no profile to earn for.
    const auto ignore = [](auto&&...) {};
    m_parts = m_services.modes.of(attempt.level().mode())
                  .mount({attempt, *m_stage, m_services.sounds, settings, m_services.commands, nullptr,
                          ignore, ignore, ignore});
    m_stage->setCellTexts(std::bind_front(&Controls::cellText, m_parts.controls.get()));
    const auto onJumped = [this] {
        m_parts.presenter->show(m_attempt->game());
        passOn(BoardChange::Jumped);
    };
    connect(&attempt, &Attempt::jumped, this, onJumped);
    connect(&attempt, &Attempt::advanced, this, [this](int from) {
        const History& history = m_attempt->history();
        m_parts.presenter->animate(std::span(history.branch().moves).subspan(from, history.cursor() - from));
        passOn(BoardChange::Advanced);
    });
    onJumped();
}

void ReviewBoard::passOn(BoardChange change)
{
    if (m_attempt == nullptr)
        return;
    m_parts.adviser->follow(change);
    m_parts.controls->follow(change);
}

void ReviewBoard::show(const Record& game, int cursor)
{
    if (!m_watched || m_watched->history().level() != game.level ||
        m_watched->history().branch().seed != game.seed || m_watched->history().variant() != game.variant ||
        m_watched->history().branch().moves != game.moves) {
        clear();
        m_watched = std::make_unique<Attempt>(attemptAt(game, cursor), Attempt::Role::Watching);
        mount(*m_watched);
    }
    m_watched->seek(cursor);
    m_overlay->setDrawing({});
}

void ReviewBoard::show(const Record& game, const Decision& decision, bool showsBetter)
{
    show(game, decision.end - 1);
    const Reviewer& reviewer = reviewerOf(game);
    const std::unique_ptr<Game> before = m_watched->history().gameAt(decision.first);
    const Sketch played = onStage(reviewer.sketchOf(
        *before, std::span(game.moves).subspan(decision.first, decision.end - decision.first)));
    MoveOverlay::Drawing drawing{
        .played = played,
        .isPlayedGood = decision.verdict == Decision::Verdict::Best ||
                        (decision.verdict == Decision::Verdict::Good && !decision.isTurningPoint),
        .marked = onStage({decision.reason.cells}).cells};
    if (showsBetter && decision.isMistake() && !decision.best.empty())
        drawing.better = onStage(reviewer.sketchOf(*before, decision.best));
    m_stage->follow(centerOf(played.cells.front()));
    m_overlay->setDrawing(std::move(drawing));
}

Sketch ReviewBoard::onStage(Sketch sketch) const
{
    for (Cell& cell : sketch.cells)
        cell = m_parts.presenter->toStage(cell);
    if (sketch.to)
        sketch.to = m_parts.presenter->toStage(*sketch.to);
    return sketch;
}

void ReviewBoard::play(Attempt& attempt)
{
    if (m_attempt == &attempt)
        return;
    clear();
    mount(attempt);
}

void ReviewBoard::setTakesMoves(bool takesMoves)
{
    m_takesMoves = takesMoves;
    m_view->setInput(controls());
}

} // namespace tercet
