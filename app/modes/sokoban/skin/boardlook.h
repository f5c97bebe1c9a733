#pragma once

#include "app/modes/sokoban/skin/skin.h"
#include "app/storage/settings.h"

#include <memory>

namespace tercet {
struct PlayContext;
}

namespace tercet::sokoban {

/// The name of a file in the profile's folder of skins; empty for the theme's own look.
inline const Setting<QString> skinSetting{"sokoban/skin"};

/// The error is a sentence that names the file and the cause.
[[nodiscard]] tl::expected<SkinTiles, QString> readSkinFile(const QString& path, QByteArray* bytes = nullptr);

/// What drawing.h says of a board, in the player's skin. Without one that can be read, and in the editor's
/// test play, it is the theme's own look.
class BoardLook : public QObject {
public:
    /// `redraw` is called when the player has chosen another skin. The former pictures are gone after it.
    BoardLook(const PlayContext& context, const std::function<void()>& redraw);

    [[nodiscard]] Ground groundOf(const Game& game, Symmetry view) const;
    [[nodiscard]] std::vector<PlacedArt> piecesOf(const Game& game, Symmetry view) const;
    /// See Skin::dressed.
    [[nodiscard]] Art dressed(Art art, bool isOnGoal = false) const;

private:
    QString m_name;
    std::unique_ptr<Skin> m_skin;
};

} // namespace tercet::sokoban
