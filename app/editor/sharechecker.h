#pragma once

#include "app/session/job.h"
#include "core/game/level.h"

namespace tercet {

/// What is known about one level of a pack that is about to be shared.
struct LevelFinding {
    enum class Outlook : std::uint8_t {
        Unplayable,
        /// The solver has proved it.
        Unwinnable,
        /// No stored game wins, and the solver has found nothing, or has not been asked yet.
        Unknown,
        /// A stored game or the solver wins it.
        Winnable
    };

    Outlook outlook = Outlook::Unknown;
    /// The par that the best known win gives, if the level has another one.
    std::optional<Score> fittingPar;
};

/// The par of the best of `wins`, or `suggested` if that is stricter.
[[nodiscard]] std::optional<Score> bestPar(const Level& level, std::optional<Score> suggested,
                                           const std::vector<Counters>& wins);

/// Finds out, off the window's thread, which levels of a pack can be won and whether their par still fits.
/// It replays the stored games of all levels first, and then searches level by level.
class ShareChecker : public QObject {
    Q_OBJECT

public:
    explicit ShareChecker(Pack pack);

    /// Empty until the stored games have been replayed.
    [[nodiscard]] const std::vector<LevelFinding>& findings() const { return m_findings; }
    /// The levels that have yet to be searched.
    [[nodiscard]] int pending() const;
    [[nodiscard]] const Pack& pack() const { return *m_pack; }
    /// The pack with the fitting pars that have been found so far.
    [[nodiscard]] Pack withFittingPars() const;

signals:
    void changed();

private:
    void searchNext();

    std::shared_ptr<const Pack> m_pack;
    std::vector<LevelFinding> m_findings;
    /// The indices of the levels to search, the next one last.
    std::vector<int> m_queue;
    Job m_job;
};

} // namespace tercet
