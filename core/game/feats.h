#pragma once

#include "core/game/record.h"

// What a mode finds worth telling in a finished game, and the achievements that go by that.
namespace tercet {

/// A number that each game has, such as the length of its longest cascade. It is 0 for a game without the
/// feat.
struct Feat {
    /// What is made of the numbers of all a player's games.
    enum class Tally : std::uint8_t {
        Best,
        Sum,
        /// The number of different levels on which it was achieved.
        Levels
    };

    std::string_view key;
    Tally tally = Tally::Best;
    /// Its row in the statistics. It may have none.
    Phrase title;
};

enum class Medal : std::uint8_t { Bronze, Silver, Gold };

/// It is earned once the tally of a feat reaches a target.
struct Achievement {
    /// It is unique among all modes, and profiles remember it.
    std::string_view id;
    Phrase title;
    /// What it takes. A %1 in it is the target.
    Phrase task;
    /// The key of the Feat.
    std::string_view feat;
    Score target = 1;
    Medal medal = Medal::Bronze;
    /// The name of a picture in the theme.
    std::string_view picture;
};

/// A number for each Feat of a mode, in the order of its list.
using FeatValues = std::vector<Score>;

struct Feats {
    /// Profiles keep what `find` has returned. This goes up when it would return anything else for some game.
    int version = 1;
    std::vector<Feat> list;
    std::vector<Achievement> achievements;
    /// Replays a legal record.
    FeatValues (*find)(const Record& record) = nullptr;
};

} // namespace tercet
