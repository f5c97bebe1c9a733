#pragma once

#include "app/play/lesson.h"

namespace tercet::sokoban {

class Adviser;
class Presenter;

/// The push, the mouse, corners and undo. Reverse play has no lessons.
[[nodiscard]] Syllabus syllabus(const Presenter& presenter, const Adviser& adviser);

} // namespace tercet::sokoban
