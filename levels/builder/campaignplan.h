#pragma once

#include "core/game/generator.h"

#include <functional>

namespace tercet::campaign {

inline constexpr int chapterLength = 10;

/// How the bundled pack of one mode is made.
struct CampaignPlan {
    std::vector<std::string> chapters;
    /// Gives a lesson its targets and its proof.
    std::function<void(Draft& lesson, int chapter, int place)> completeLesson;
    /// Makes any other level. The chapter, and the place within it, count from 0.
    std::function<Draft(int chapter, int place, Seed seed)> generate;
    /// Whether a chapter's generated levels are put in the order of their ratings.
    bool sortsByRating = false;
    /// Seeds whose levels looked ugly, dull or like another on the contact sheet.
    std::vector<int> rejectedSeeds;
};

[[nodiscard]] CampaignPlan match3Plan();
[[nodiscard]] CampaignPlan sokobanPlan();
[[nodiscard]] CampaignPlan collapsePlan();

} // namespace tercet::campaign
