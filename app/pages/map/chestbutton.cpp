#include "app/pages/map/chestbutton.h"

#include "app/scene/world.h"
#include "app/session/chests.h"
#include "app/storage/profile.h"
#include "app/widgets/gamepainter.h"

#include <set>

namespace tercet {
namespace {

Setting<bool> chestSeenSetting(const Chapter& chapter)
{
    return {QStringLiteral("chests/%1-%2").arg(chapter.pack->info().id).arg(chapter.index + 1)};
}

} // namespace

ChestState chestStateOf(Profile& profile, const Chapter& chapter)
{
    if (chestOf(profile, chapter) == Chest::Closed)
        return ChestState::Locked;
    return profile.playerData().get(chestSeenSetting(chapter)) ? ChestState::Opened : ChestState::Ready;
}

void markChestSeen(Profile& profile, const Chapter& chapter)
{
    profile.playerData().set(chestSeenSetting(chapter), true);
}

Art keepsakeOf(const World& world)
{
    // The name of an Art must outlive it.
    static std::set<std::string> names;
    return {*names.insert("keepsake-" + world.id.toStdString()).first};
}

ChestButton::ChestButton(const Theme& theme, QWidget* parent) : PaintedButton(theme, parent) {}

void ChestButton::setChest(ChestState state, const ChapterProgress& progress, const World& world)
{
    m_state = state;
    m_progress = progress;
    m_keepsake = keepsakeOf(world);
    if (state == ChestState::Locked)
        setName(tr("Chest: %n more star(s) to open it", nullptr, progress.chestStars() - progress.stars));
    else
        setName(state == ChestState::Ready ? tr("Chest: ready to open") : tr("Chest: opened"));
    setToolTip(text());
    update();
}

void ChestButton::paintFace(GamePainter& painter, const QRectF& all) const
{
    const QPointF center = all.center();
    const QPointF below = center + QPointF(0, 50);
    const qreal scale = underMouse() ? 1.07 : 1;
    if (m_state == ChestState::Ready)
        painter.glow(center, all.width() / 2, tones::gold.light);
    painter.picture({m_state == ChestState::Opened ? "chest-open" : "chest"}, center - QPointF(0, 4), 86, 0,
                    scale);
    if (showsFocus())
        painter.focusRing(around(center - QPointF(0, 2), 102, 96), 22);
    if (m_state == ChestState::Opened) {
        painter.picture(m_keepsake, center - QPointF(0, 34), 60, 0, scale);
    } else if (m_state == ChestState::Ready) {
        painter.picture({"sparkle"}, center + QPointF(40, -40), 30);
        painter.picture({"sparkle"}, center + QPointF(-46, -16), 20);
        painter.pill(below, tr("Open!"), tones::gold, 16, all.width() - 4);
    } else {
        paintNeed(painter, below);
    }
}

void ChestButton::paintNeed(GamePainter& painter, QPointF center) const
{
    const Lettering lettering{.size = 15, .color = tones::white};
    const QString need = QStringLiteral("%1 / %2").arg(m_progress.stars).arg(m_progress.chestStars());
    const QRectF plate = around(center, GamePainter::textWidth(need, lettering, unit()) + 48, 30);
    painter.glass(plate, 15);
    painter.picture({"star"}, {plate.left() + 18, center.y() - 1}, 22);
    painter.text(plate.adjusted(30, 0, -8, 0), need, lettering);
}

} // namespace tercet
