#pragma once

#include "app/scene/picture.h"
#include "app/session/journey.h"
#include "app/widgets/paintedbutton.h"

namespace tercet {

struct World;

/// A chest is Ready from the moment that it is earned until the player has seen it open.
enum class ChestState : std::uint8_t { Locked, Ready, Opened };

[[nodiscard]] ChestState chestStateOf(Profile& profile, const Chapter& chapter);
/// Turns a chest that is Ready into one that is Opened.
void markChestSeen(Profile& profile, const Chapter& chapter);
[[nodiscard]] Art keepsakeOf(const World& world);

/// The chest at the end of a chapter's lane.
class ChestButton : public PaintedButton {
    Q_OBJECT

public:
    static constexpr QSizeF buttonSize{128, 136};

    ChestButton(const Theme& theme, QWidget* parent);

    void setChest(ChestState state, const ChapterProgress& progress, const World& world);

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override;

private:
    void paintNeed(GamePainter& painter, QPointF center) const;

    ChestState m_state = ChestState::Locked;
    ChapterProgress m_progress;
    Art m_keepsake;
};

} // namespace tercet
