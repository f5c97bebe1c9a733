#include "app/modes/sokoban/skin/boardlook.h"

#include "app/files/bytes.h"
#include "app/files/qttext.h"
#include "app/play/modeui.h"
#include "app/storage/profile.h"

#include <QCoreApplication>
#include <QDir>

namespace tercet::sokoban {
namespace {

std::unique_ptr<Skin> skinNamed(const QString& name, const Profile& profile)
{
    if (name.isEmpty())
        return nullptr;
    tl::expected<SkinTiles, QString> tiles = readSkinFile(profile.skinFolder() + '/' + name);
    return tiles ? std::make_unique<Skin>(std::move(*tiles)) : nullptr;
}

} // namespace

tl::expected<SkinTiles, QString> readSkinFile(const QString& path, QByteArray* bytes)
{
    const Result<QByteArray> contents = readBytes(path);
    if (!contents)
        return tl::unexpected(errorText(contents.error()));
    if (bytes != nullptr)
        *bytes = *contents;
    return readSkin(*contents).map_error([&](const QString& cause) {
        return QCoreApplication::translate("Skins", "%1 is no skin: %2.")
            .arg(QFileInfo(path).fileName(), cause);
    });
}

BoardLook::BoardLook(const PlayContext& context, const std::function<void()>& redraw)
{
    Profile* const profile = context.profile;
    if (profile == nullptr)
        return;
    m_name = profile->settings().get(skinSetting);
    m_skin = skinNamed(m_name, *profile);
    connect(&profile->settings(), &Settings::changed, this, [this, profile, redraw] {
        const QString name = profile->settings().get(skinSetting);
        if (std::exchange(m_name, name) == name)
            return;
        // The stage shows the former skin's pictures until it is drawn anew.
        const std::unique_ptr<Skin> former = std::exchange(m_skin, skinNamed(name, *profile));
        redraw();
    });
}

Ground BoardLook::groundOf(const Game& game, Symmetry view) const
{
    return m_skin ? m_skin->groundOf(plotsOf(game, view)) : sokoban::groundOf(game, view);
}

std::vector<PlacedArt> BoardLook::piecesOf(const Game& game, Symmetry view) const
{
    return m_skin ? m_skin->piecesOf(game, view) : sokoban::piecesOf(game, view);
}

Art BoardLook::dressed(Art art, bool isOnGoal) const
{
    return m_skin ? m_skin->dressed(art, isOnGoal) : art;
}

} // namespace tercet::sokoban
