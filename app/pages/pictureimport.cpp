#include "app/pages/pictureimport.h"

#include "app/files/bytes.h"
#include "app/play/modeuis.h"
#include "app/play/picturerequest.h"
#include "app/scene/imagefile.h"
#include "app/session/notices.h"

#include <QCoreApplication>
#include <QDir>
#include <QMimeData>
#include <QUrl>

namespace tercet {
namespace {

/// In pixels: an 8K screen. docs/pictures.md states it.
constexpr int maxScreenshotSide = 8000;

/// Null if it cannot be read, which the player is told.
QImage imageOf(const PictureSource& source, Notices& notices)
{
    if (const auto* const image = std::get_if<QImage>(&source)) {
        if (image->isNull())
            notices.complain(QCoreApplication::translate("Pictures", "The picture is empty or damaged."));
        return *image;
    }
    const auto& path = std::get<QString>(source);
    const Result<QByteArray> bytes = readBytes(path);
    if (!notices.check(bytes))
        return {};
    const tl::expected<QImage, QString> image = readImage(*bytes, maxScreenshotSide);
    if (!image)
        notices.complain(QCoreApplication::translate("Pictures", "%1: %2.")
                             .arg(QDir::toNativeSeparators(path), image.error()));
    return image.value_or(QImage());
}

} // namespace

std::optional<PictureSource> pictureIn(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    if (std::ranges::any_of(urls, &QUrl::isLocalFile)) {
        if (urls.size() == 1 && isImageFile(urls.front().toLocalFile()))
            return urls.front().toLocalFile();
        return std::nullopt;
    }
    if (data.hasImage() && !data.text().trimmed().contains('\n'))
        return data.imageData().value<QImage>();
    return std::nullopt;
}

void readLevelFromPicture(QWidget* parent, const Services& services, const PictureSource& source,
                          const std::function<void(const QString& text)>& use)
{
    const QImage image = imageOf(source, services.notices);
    for (const std::unique_ptr<ModeUi>& mode : services.modes) {
        if (const auto read = mode->pictureReader(); read && !image.isNull()) {
            read({parent, services.theme, image, use});
            return;
        }
    }
}

} // namespace tercet
