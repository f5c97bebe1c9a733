#pragma once

#include "core/collapse/reference/evaluator.h"

#include <optional>
#include <vector>

namespace tercet::collapse {

/// Hashes of the parts of a position that change slowly. Positions that share one are alike. Four are of the
/// lowest four rows in each quarter of the board, one of the rough numbers of all colours, and one of the
/// most plentiful colour and its number.
using SimilarityKeys = std::array<std::uint16_t, 6>;
/// Numbers of tiles within one such step count as alike. A larger step pushes the beam further apart.
inline constexpr int tileCountStep = 5;

[[nodiscard]] SimilarityKeys similarityKeysOf(const Word* board, int columnBits, int planeWords,
                                              const ColorCounts& counts);

/// A position that competes for a place in a beam. It holds no board, only the click that makes it.
struct BeamCandidate {
    Value value = 0;
    std::uint64_t hash = 0;
    std::int32_t score = 0;
    /// The node that was clicked at `bit`.
    std::int32_t parent = -1;
    std::uint16_t bit = 0;
    std::int16_t clicks = 0;
    SimilarityKeys keys{};
};

/// Chooses the positions that stay in a beam, and keeps them varied. Chosen by value alone they would soon
/// all descend from one position, and share any flaw of it that the evaluation cannot see. So each loses
/// value for the better ones that share one of its keys.
class DiverseSelection {
public:
    /// `penalty` is lost for each key, at each doubling of the positions that share it.
    DiverseSelection(int width, Value penalty);

    /// Leaves the `width` best after penalties, in the order of their own values. The first `sorted` must be
    /// in that order already. If it dropped any, it returns the value that a newcomer has to beat.
    std::optional<Value> keepBest(std::vector<BeamCandidate>& candidates, std::size_t sorted);

private:
    struct ValuedIndex {
        Value value = 0;
        std::uint32_t index = 0;
    };

    std::size_t m_width;
    Value m_penalty;
    std::size_t m_tableSize;
    /// A hash table for each kind of key, of how many candidates have it. All are 0 between calls.
    std::vector<std::uint32_t> m_keyCounts;
    /// Scratch space, kept to save allocations.
    std::vector<ValuedIndex> m_entries;
    std::vector<ValuedIndex> m_merged;
    std::vector<BeamCandidate> m_kept;
};

} // namespace tercet::collapse
