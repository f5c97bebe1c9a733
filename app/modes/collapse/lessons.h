#pragma once

#include "app/play/lesson.h"

namespace tercet::collapse {

/// The click, each set of rules, and saving up a colour.
[[nodiscard]] Syllabus syllabus();

} // namespace tercet::collapse
