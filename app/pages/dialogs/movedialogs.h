#pragma once

#include <functional>

class QWidget;

// Dialogs that ask for moves by their numbers on the timeline. The present branch must have a move.
namespace tercet {

class Attempt;
class History;
struct Record;

/// Has the attempt go to the position after the move that is chosen.
void askForMove(QWidget* parent, Attempt& attempt);
/// Calls `use` with a record that holds only the moves that are chosen.
void askForRange(QWidget* parent, const History& history, const std::function<void(const Record&)>& use);

} // namespace tercet
