#include "app/play/modeui.h"

#include "app/scene/stage.h"
#include "app/sound/soundplayer.h"

namespace tercet {

void PlayContext::playSound(Sound sound, qreal time) const
{
    stage.animator().at(time, [player = &sounds, sound] { player->play(sound); });
}

} // namespace tercet
