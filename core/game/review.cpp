#include "core/game/review.h"

#include "core/game/history.h"

#include <algorithm>
#include <map>

namespace tercet {
namespace {

using namespace std::chrono_literals;
using Clock = Budget::Clock;

/// The first pass over the game takes this long, and each later one so many times as long as the last. A
/// short first pass shows something at once; quick growth repeats less work.
constexpr Clock::duration firstPassTime = 40ms;
constexpr int passGrowth = 4;
/// A position that is probed for the losing move gets one part in so many of the time of a pass.
constexpr int probesPerPass = 8;
/// With less time a search would hardly get started, so in a long game a pass leaves some positions out.
constexpr Clock::duration minStudyTime = 4ms;
/// The time past the deadline for gathering what is known.
constexpr Clock::duration timeToGather = 100ms;
/// The time for the reasons of the mistakes that are not among the moments.
constexpr Clock::duration timeToExplain = 25ms;

constexpr std::size_t maxMoments = 4;
/// In percentage points. Smaller swings are often only the noise of the playouts.
constexpr Score minLuckOfMoment = 30;

/// How much a decision mattered; 0 if it did not. Any mistake comes before any luck.
std::pair<int, Score> weightOf(const Decision& decision)
{
    if (decision.isMistake())
        return {decision.isTurningPoint ? 3 : 2, decision.loss.value_or(0)};
    const Score luck = std::abs(decision.luck.value_or(0));
    return luck >= minLuckOfMoment ? std::pair(1, luck) : std::pair(0, Score{0});
}

std::vector<int> momentsOf(const std::vector<Decision>& decisions)
{
    std::vector<int> moments;
    for (int index = 0; index < std::ssize(decisions); ++index) {
        if (weightOf(decisions[index]).first > 0)
            moments.push_back(index);
    }
    std::ranges::stable_sort(moments, std::greater(), [&](int index) { return weightOf(decisions[index]); });
    moments.resize(std::min(moments.size(), maxMoments));
    std::ranges::sort(moments);
    return moments;
}

class GameReview {
public:
    GameReview(const Reviewer& reviewer, const ReviewRequest& request, const Budget& budget)
        : m_request(&request),
          m_budget(&budget),
          m_history(History::restore(request.record.level, request.record.variant,
                                     {{request.record.seed, request.record.moves}}, {})
                        .value()),
          m_stakes(reviewer.stakesOf(m_history.game())),
          m_analysis(reviewer.analyse(request.record)),
          m_cursors{request.firstMove}
    {
        for (int cursor = request.firstMove; cursor < std::ssize(request.record.moves); ++cursor) {
            if (reviewer.isDecision(request.record.moves[cursor]))
                m_cursors.push_back(cursor + 1);
        }
        m_firstLost = last() + 1;
    }

    Review run()
    {
        // Step 1. Take what the end of the game says by itself, such as that it is won.
        gather(last());
        for (Clock::duration time = firstPassTime;; time *= passGrowth) {
            // The last pass takes all that is left.
            const Clock::duration left = m_budget->deadline - Clock::now();
            time = left < 2 * time ? left : time;

            // Step 2. Look for the move that lost the level, which matters most.
            findTurningPoint(time / probesPerPass);

            // Step 3. Study every turn, from the end, so that each can build on the next.
            const bool isDone = studyAll(Clock::now() + time);
            Review review = compile();
            if (isDone || m_budget->isSpent())
                return review;
            if (m_request->onProgress)
                m_request->onProgress(review);
        }
    }

private:
    /// The turn at the end of the game.
    [[nodiscard]] int last() const { return static_cast<int>(m_cursors.size()) - 1; }

    [[nodiscard]] std::span<const Move> playedAt(int turn) const
    {
        const int end = m_cursors[std::min(turn + 1, last())];
        return std::span(m_request->record.moves).subspan(m_cursors[turn], end - m_cursors[turn]);
    }

    /// Every turn before one that can be won can be won, and every turn after a lost one is lost.
    [[nodiscard]] std::optional<bool> isWinnableAt(int turn) const
    {
        return turn <= m_lastWinnable || turn >= m_firstLost ? std::optional(turn <= m_lastWinnable)
                                                             : std::nullopt;
    }

    [[nodiscard]] const Outlook& outlookAt(int turn) const
    {
        static const Outlook unknown;
        const auto found = m_outlooks.find(turn);
        return found == m_outlooks.end() ? unknown : found->second;
    }

    [[nodiscard]] bool isSettled(int turn) const
    {
        return outlookAt(turn).isExact || outlookAt(turn).isSettled;
    }

    [[nodiscard]] bool mustStop() const
    {
        return Clock::now() - timeToGather >= m_budget->deadline ||
               (m_budget->isCancelled && m_budget->isCancelled());
    }

    /// Returns whether the turn's outlook has changed.
    bool ask(int turn, Clock::time_point deadline)
    {
        Budget budget = *m_budget;
        budget.deadline = std::min(deadline, budget.deadline);
        const std::unique_ptr<Game> game = m_history.gameAt(m_cursors[turn]);
        const Outlook outlook = m_analysis->study({turn, *game, playedAt(turn), turn >= m_firstLost}, budget);
        if (outlook.isWinnable == true)
            m_lastWinnable = std::max(m_lastWinnable, turn);
        else if (outlook.isWinnable == false)
            m_firstLost = std::min(m_firstLost, turn);
        return std::exchange(m_outlooks[turn], outlook) != outlook;
    }

    bool gather(int turn) { return ask(turn, {}); }

    /// What is found for one turn also holds for the next ones, as far as the player went the same way.
    void study(int turn, Clock::time_point deadline)
    {
        for (bool hasChanged = ask(turn, deadline); hasChanged && ++turn <= last() && !mustStop();)
            hasChanged = gather(turn);
    }

    /// A binary search. The mistake is likely to be recent, so the steps back double until a win is found.
    void findTurningPoint(Clock::duration timePerProbe)
    {
        int hopeless = m_firstLost;
        for (int step = 1; hopeless - m_lastWinnable > 1 && !m_budget->isSpent();
             step = std::min(2 * step, last() + 1)) {
            const int turn = std::max(m_lastWinnable + ((hopeless - m_lastWinnable) / 2), hopeless - step);
            if (!isSettled(turn) && m_stakes.kind != Stakes::Kind::Chance)
                study(turn, Clock::now() + timePerProbe);
            hopeless = turn <= m_lastWinnable ? hopeless : turn;
        }
    }

    /// Returns whether every turn is settled.
    bool studyAll(Clock::time_point end)
    {
        int open = 0;
        for (int turn = 0; turn <= last(); ++turn)
            open += isSettled(turn) ? 0 : 1;
        const int count = open;
        const Clock::time_point start = Clock::now();
        for (int turn = last(); turn >= 0 && !mustStop(); --turn) {
            if (isSettled(turn))
                continue;
            // Each open turn has its share of the pass, and inherits what those before it have not used.
            const Clock::time_point now = Clock::now();
            const Clock::time_point due = end - ((end - start) / count * --open);
            const Clock::time_point fair = now + ((end - now) / (open + 1));
            study(turn, now < due ? std::max(fair, now + minStudyTime) : Clock::time_point());
        }
        return std::ssize(m_outlooks) > last() &&
               std::ranges::all_of(m_outlooks, [&](const auto& entry) { return isSettled(entry.first); });
    }

    [[nodiscard]] Decision decisionAt(int turn) const
    {
        using enum Decision::Verdict;
        const Outlook& before = outlookAt(turn);
        const Outlook& after = outlookAt(turn + 1);
        const bool isChance = m_stakes.kind == Stakes::Kind::Chance;
        Decision decision{.first = m_cursors[turn],
                          .end = m_cursors[turn + 1],
                          .isWinnable = isWinnableAt(turn + 1),
                          .valueBefore = before.value,
                          .valueAfter = after.value,
                          .best = before.best};
        // Where luck has a part, it is usual that no win is in hand.
        decision.isTurningPoint = turn == m_lastWinnable && (!isChance || decision.isWinnable);
        decision.isProved = after.isExact && (before.isExact || !after.value) && decision.isWinnable;
        if (const std::optional<Score> played = before.valueOfPlayed ? before.valueOfPlayed : after.value;
            played && before.value)
            decision.loss = std::max<Score>(0, *before.value - *played);
        if (isChance && before.valueOfPlayed && after.value)
            decision.luck = *after.value - *before.valueOfPlayed;

        if (decision.isTurningPoint && !before.winning.empty())
            decision.best = before.winning;
        if (decision.isTurningPoint && decision.isWinnable)
            decision.verdict = Blunder;
        else if (decision.loss > 0)
            decision.verdict = decision.loss > before.tolerance ? Slip : Good;
        else if (decision.loss && !decision.isTurningPoint && !before.best.empty())
            decision.verdict = Best;
        if (decision.verdict == Best)
            decision.best.assign(playedAt(turn).begin(), playedAt(turn).end());
        return decision;
    }

    [[nodiscard]] Review compile() const
    {
        Review review{m_stakes, isWinnableAt(0)};
        review.decisions.reserve(last());
        for (int turn = 0; turn < last(); ++turn)
            review.decisions.push_back(decisionAt(turn));
        review.moments = momentsOf(review.decisions);
        const auto explain = [&](int turn) {
            if (Decision& decision = review.decisions[turn];
                decision.isMistake() && !decision.best.empty() && decision.reason.text.text == nullptr)
                decision.reason =
                    m_analysis->explain({turn, *m_history.gameAt(decision.first), playedAt(turn)},
                                        decision.best, decision.isWinnable);
        };
        std::ranges::for_each(review.moments, explain);
        const Clock::time_point end = Clock::now() + timeToExplain;
        for (int turn = 0; turn < last() && Clock::now() < end; ++turn)
            explain(turn);
        return review;
    }

    const ReviewRequest* m_request;
    const Budget* m_budget;
    History m_history;
    Stakes m_stakes;
    std::unique_ptr<Analysis> m_analysis;
    /// For each turn, the moves before it.
    std::vector<int> m_cursors;
    /// Of the turns that have been studied.
    std::map<int, Outlook> m_outlooks;
    int m_lastWinnable = -1;
    int m_firstLost = 0;
};

} // namespace

std::optional<int> Review::worstMistake() const
{
    const auto worst =
        std::ranges::max_element(moments, {}, [&](int index) { return weightOf(decisions[index]); });
    return worst != moments.end() && decisions[*worst].isMistake() ? std::optional(*worst) : std::nullopt;
}

Review reviewGame(const Reviewer& reviewer, const ReviewRequest& request, const Budget& budget)
{
    return GameReview(reviewer, request, budget).run();
}

} // namespace tercet
