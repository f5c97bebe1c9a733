#include "app/play/modeui.h"

#include "app/files/qttext.h"
#include "app/scene/stage.h"
#include "app/sound/soundplayer.h"

namespace tercet {

QString variantName(Variant variant)
{
    return translated(variant.traits().title);
}

void PlayContext::playSound(Sound sound, qreal time) const
{
    stage.animator().at(time, [player = &sounds, sound] { player->play(sound); });
}

} // namespace tercet
