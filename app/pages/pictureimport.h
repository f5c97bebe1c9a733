#pragma once

#include "app/pages/services.h"

#include <QImage>

#include <functional>
#include <optional>
#include <variant>

class QMimeData;
class QWidget;

namespace tercet {

/// A picture, or the path of its file.
using PictureSource = std::variant<QImage, QString>;

/// The picture in a paste or a drop: one file that `isImageFile`, or pixels without a file. Several lines of
/// text win over pixels, which office programs add to whatever is copied. One line may be the picture's
/// address.
[[nodiscard]] std::optional<PictureSource> pictureIn(const QMimeData& data);

/// Lets the player turn a picture into a level, and returns at once. `use` is given the level as text, unless
/// the player cancels. What is wrong with the picture goes to the notices.
void readLevelFromPicture(QWidget* parent, const Services& services, const PictureSource& source,
                          const std::function<void(const QString& text)>& use);

} // namespace tercet
