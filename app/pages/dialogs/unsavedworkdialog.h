#pragma once

#include "app/pages/services.h"

#include <functional>

class QWidget;

namespace tercet {

class EditorSession;

/// Says what the profile has failed to store, and offers to save that elsewhere. It calls `quit` once that is
/// done, once the writes have succeeded after all, or if the player gives the work up.
void askAboutUnsavedWork(QWidget* parent, const Services& services, const EditorSession& editor,
                         const std::function<void()>& quit);

} // namespace tercet
