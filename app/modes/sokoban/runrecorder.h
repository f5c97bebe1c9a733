#pragma once

#include "app/play/modeui.h"

#include <QCoreApplication>

namespace tercet::sokoban {

/// The run of moves that was recorded last. It lasts from level to level, and over a restart of the program.
struct RecordedRun {
    /// The most moves of a run. It is a setting, and a long one would slow the writing of all of them.
    static constexpr int maxLength = 10'000;

    /// In the directions of the screen, so it looks the same however the view is turned.
    Moves steps;
    /// That of the game in which it was recorded. To repeat the run is no way to shed it.
    HelpSet help;

    [[nodiscard]] static RecordedRun load(const Settings& settings);
    void store(Settings& settings) const;
};

/// Marks where a recording began. The run is the moves of the game from there to the cursor, so undo takes
/// moves out of it, and redo puts them in.
class RunRecorder {
    Q_DECLARE_TR_FUNCTIONS(Sokoban)

public:
    explicit RunRecorder(const PlayContext& context)
        : m_attempt(&context.attempt),
          m_commands(&context.commands)
    {
    }

    [[nodiscard]] bool isRecording() const { return m_start.has_value(); }
    void start() { m_start = m_attempt->history().position(); }
    /// Returns the run, in the level's directions.
    [[nodiscard]] Moves stop();

    void follow();
    [[nodiscard]] std::optional<Advice> advice() const;

private:
    Attempt* m_attempt;
    const Commands* m_commands;
    std::optional<HistoryPosition> m_start;
};

} // namespace tercet::sokoban
