#pragma once

#include "app/storage/scoreentry.h"
#include "core/game/feats.h"

#include <QHash>

namespace tercet {

/// The feats of stored games, so that each is replayed once. Losing it costs only time.
class FeatCache {
public:
    /// Empty unless the text is one that `text` has returned, whole.
    [[nodiscard]] static FeatCache fromText(const QByteArray& text);
    [[nodiscard]] QByteArray text() const;

    /// Whether the game's feats count, and are not known yet. They count only with full Credit.
    [[nodiscard]] bool lacks(const ScoreEntry& game) const;
    /// Replays a game that has ScoreDetail::Record. One that cannot be replayed has no feats.
    void add(const ScoreEntry& game);
    /// Empty if none count or are known.
    [[nodiscard]] FeatValues of(const ScoreEntry& game) const;

    [[nodiscard]] qsizetype size() const { return m_values.size(); }

private:
    /// By "MODE/VERSION/FINGERPRINT".
    QHash<QByteArray, FeatValues> m_values;
};

} // namespace tercet
