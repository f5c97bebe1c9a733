#include "app/editor/heatmap.h"

#include "core/catalog/modes.h"
#include "core/game/survey.h"

namespace tercet {
namespace {

/// The drawing must rest this long before a search starts.
constexpr std::chrono::milliseconds heatMapPause{400};
/// For all first moves together. A small level needs far less.
constexpr std::chrono::seconds heatMapTime{6};

/// The solver's win, made as short as the time allows.
std::optional<Record> shortWin(const Record& start, const std::optional<Record>& known, const Budget& budget)
{
    const Solvers& solvers = solversFor(start.level->mode());
    Record win = start;
    win.moves =
        known ? known->moves : solvers.solver->solve(start.level, start.seed, shareOf(budget, 2)).moves;
    if (!replay(win).wins())
        return std::nullopt;
    win.moves = solvers.optimiser->optimise(start.level, win.moves, Metric::Measure, budget).moves;
    return win;
}

} // namespace

HeatMap::HeatMap(EditorDocument& document) : m_document(&document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(heatMapPause);
    connect(&m_pause, &QTimer::timeout, this, &HeatMap::search);
    connect(&document, &EditorDocument::changed, this, [this] { m_isOn ? restart() : void(); });
    connect(&m_job, &Job::stopped, this, [this] { setOn(false); });
}

void HeatMap::setOn(bool isOn)
{
    m_isOn = isOn;
    restart();
}

void HeatMap::restart()
{
    m_job.cancel();
    m_pause.stop();
    m_marks.clear();
    m_status.clear();
    if (m_isOn)
        m_status = m_document->level() ? tr("Trying every first move\u2026")
                                       : tr("The heat map needs a playable level.");
    if (m_isOn && m_document->level())
        m_pause.start();
    emit changed();
}

void HeatMap::search()
{
    const LevelPtr level = m_document->level().value();
    const std::optional<Replayed> proof = m_document->proof();
    const Record start{level, Variant::plain, level->fixedSeed().value_or(defaultSeed)};
    m_job.start(heatMapTime,
                [this, start, known = proof ? std::optional(proof->record) : std::nullopt](
                    const Budget& budget) -> Job::Delivery {
                    const Solvers& solvers = solversFor(start.level->mode());
                    // Only a win without detours says which floor is needed.
                    const std::optional<Record> win = solvers.optimiser != nullptr
                                                          ? shortWin(start, known, shareOf(budget, 4))
                                                          : std::nullopt;
                    return [this, firstMoves = reviewFirstMoves(*solvers.reviewer, start, budget),
                            unused = win ? solvers.reviewer->unusedCells(*win) : std::vector<Cell>{}] {
                        show(firstMoves, unused);
                    };
                });
}

void HeatMap::show(const std::vector<FirstMove>& firstMoves, const std::vector<Cell>& unused)
{
    const Cell origin = m_document->kit().originOf(m_document->sheet(), *m_document->level().value());
    for (const Cell cell : unused)
        m_marks.push_back({{"mark-unused"}, origin + cell});
    int losing = 0;
    int doubtful = 0;
    for (const auto& [sketch, decision] : firstMoves) {
        const bool loses = decision.isWinnable == false;
        const bool isDoubtful =
            !loses && (decision.isMistake() || (!decision.loss && decision.isWinnable != true));
        losing += loses ? 1 : 0;
        doubtful += isDoubtful ? 1 : 0;
        // A move that goes somewhere is marked on the edge that it crosses.
        const Cell step = sketch.to.value_or(sketch.cells.front()) - sketch.cells.front();
        for (const Cell cell : sketch.cells)
            m_marks.push_back({{loses ? "mark-loses" : (isDoubtful ? "mark-slips" : "mark-keeps")},
                               origin + cell,
                               QPointF(step.x, step.y) / 2});
    }
    m_status = tr("First moves that lose (red): %1. Worse or unknown (orange): %2. Sound (green): %3.")
                   .arg(losing)
                   .arg(doubtful)
                   .arg(std::ssize(firstMoves) - losing - doubtful);
    if (!unused.empty())
        m_status += ' ' + tr("The best known win never uses the %n blue square(s).", nullptr,
                             static_cast<int>(unused.size()));
    emit changed();
}

} // namespace tercet
