#include "app/modes/sokoban/runrecorder.h"

#include "app/files/qttext.h"
#include "app/play/commands.h"
#include "app/storage/settings.h"
#include "core/sokoban/lurd.h"

namespace tercet::sokoban {
namespace {

const Setting<QString> runStepsSetting{"sokoban/run"};
const Setting<QString> runHelpSetting{"sokoban/runHelp"};

} // namespace

RecordedRun RecordedRun::load(const Settings& settings)
{
    return {readLurd(settings.get(runStepsSetting).toStdString(), Variant::plain).value_or(MoveText{}).moves,
            HelpSet::fromText(settings.get(runHelpSetting).toStdString())};
}

void RecordedRun::store(Settings& settings) const
{
    settings.set(runStepsSetting, toQt(writeLurd(steps, Variant::plain)));
    settings.set(runHelpSetting, toQt(help.text()));
}

Moves RunRecorder::stop()
{
    const Branch& branch = m_attempt->history().branch();
    const int first = std::exchange(m_start, std::nullopt).value_or(m_attempt->history().position()).cursor;
    Moves run(branch.moves.begin() + first, branch.moves.begin() + branch.cursor);
    // A jump fits no other place, so the run starts after the last one.
    const auto lastJump = std::find_if(run.rbegin(), run.rend(),
                                       [](Move move) { return unpack(move).kind == Step::Kind::Jump; });
    run.erase(run.begin(), lastJump.base());
    return run;
}

void RunRecorder::follow()
{
    const HistoryPosition position = m_attempt->history().position();
    if (m_start && (position.branch != m_start->branch || position.cursor < m_start->cursor))
        m_start = position;
}

std::optional<Advice> RunRecorder::advice() const
{
    if (!m_start || !m_attempt->acceptsMoves())
        return std::nullopt;
    return Advice{tr("Recording a run: %n move(s)", nullptr, m_attempt->history().cursor() - m_start->cursor),
                  tr("Stop recording"), [this] { m_commands->trigger("recordRun"); }, Advice::Tone::Note};
}

} // namespace tercet::sokoban
