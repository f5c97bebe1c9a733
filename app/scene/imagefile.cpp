#include "app/scene/imagefile.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>

namespace tercet {
namespace {

struct ImageTexts {
    Q_DECLARE_TR_FUNCTIONS(Pictures)
};

/// Qt also reads formats that are text, for which a file of levels could be mistaken.
bool holdsImage(QImageReader& reader)
{
    reader.setDecideFormatFromContent(true);
    return QByteArrayList{"png", "bmp", "jpeg"}.contains(reader.format());
}

} // namespace

bool isImageFile(const QString& path)
{
    QImageReader reader(path);
    // A text may start with "BM" too.
    return QFileInfo(path).isFile() && holdsImage(reader) &&
           (reader.format() != "bmp" || reader.size().isValid());
}

tl::expected<QImage, QString> readImage(const QByteArray& bytes, int maxSide)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    if (!holdsImage(reader))
        return tl::unexpected(ImageTexts::tr("it is no PNG, BMP or JPEG picture"));
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > maxSide)
        return tl::unexpected(ImageTexts::tr("it has %1 x %2 pixels, and the limit is %3 a side")
                                  .arg(size.width())
                                  .arg(size.height())
                                  .arg(maxSide));
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        return tl::unexpected(ImageTexts::tr("the picture is damaged or cut short"));
    return image;
}

} // namespace tercet
