#pragma once

#include "app/play/lesson.h"

namespace tercet::match3 {

/// One for each thing that a board can have, from ice to portals. Each is shown on first meeting.
[[nodiscard]] std::vector<LessonTopic> elementTopics();

} // namespace tercet::match3
