// contact-sheet PACK OUT.png [FIRST COUNT]: a picture of the levels of a pack, five to a row and chapter by
// chapter, each with its number, its title and the mark of a hard one.

#include "app/files/qttext.h"
#include "app/files/source.h"
#include "app/play/modeuis.h"
#include "app/scene/painting.h"
#include "app/scene/theme.h"
#include "app/scene/tones.h"
#include "app/shell/builtinmodes.h"
#include "core/base/errortext.h"

#include <QGuiApplication>
#include <QPainter>

#include <cstdio>

using namespace tercet;

namespace {

constexpr int columns = 5;
/// In pixels.
constexpr QSize cardSize(280, 290);
constexpr int captionHeight = 26;
constexpr int headingHeight = 34;

struct Card {
    int index = 0;
    QRect rect;
    bool opensChapter = false;
};

/// A chapter starts a row, under its name.
std::vector<Card> layOut(const Pack& pack, int first, int count)
{
    std::vector<Card> cards;
    QRect rect(0, -cardSize.height(), cardSize.width(), cardSize.height());
    for (int index = first; index < first + count; ++index) {
        const bool opensChapter =
            index == first || pack.levels[index].chapter != pack.levels[index - 1].chapter;
        if (opensChapter || rect.left() == (columns - 1) * cardSize.width())
            rect.moveTo(0, rect.top() + cardSize.height() + (opensChapter ? headingHeight : 0));
        else
            rect.translate(cardSize.width(), 0);
        cards.push_back({index, rect, opensChapter});
    }
    return cards;
}

void write(QPainter& painter, const QRect& rect, const QString& text, int pixelSize, Qt::Alignment alignment)
{
    QFont font = painter.font();
    font.setPixelSize(pixelSize);
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(rect, alignment | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
}

void paintCaption(QPainter& painter, const Card& card, const Draft& draft)
{
    constexpr int markWidth = 52;
    if (card.opensChapter)
        write(painter, {10, card.rect.top() - headingHeight, columns * cardSize.width(), headingHeight},
              toQt(draft.chapter), 22, Qt::AlignLeft);
    QRect caption(card.rect.left() + 10, card.rect.top(), cardSize.width() - 20, captionHeight);
    if (draft.isHard) {
        const QRect mark(caption.right() - markWidth, caption.top() + 2, markWidth, captionHeight - 4);
        painter.fillRect(mark, tones::plum.mid);
        write(painter, mark, "Hard", 14, Qt::AlignHCenter);
        caption.setRight(mark.left() - 4);
    }
    write(painter, caption, QString::number(card.index + 1) + "  " + toQt(draft.about.title), 16,
          Qt::AlignLeft);
}

int refuse(const Error& error)
{
    std::fprintf(stderr, "%s\n", describe(error).c_str());
    return 2;
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    if (arguments.size() < 3) {
        std::fputs("usage: contact-sheet PACK OUT.png [FIRST COUNT]\n", stderr);
        return 2;
    }
    const auto source = readSource(arguments[1]);
    if (!source)
        return refuse(source.error());
    const Pack& pack = source->document.pack;
    const int first = arguments.value(3, "1").toInt();
    if (first < 1 || first > pack.size())
        return refuse(makeError(ErrorCode::NoSuchLevel, first, pack.size()));
    const std::vector<Card> cards =
        layOut(pack, first - 1, std::clamp(arguments.value(4, "250").toInt(), 1, pack.size() - first + 1));

    const Theme theme;
    const ModeUis modes = builtInModes();
    QImage sheet(columns * cardSize.width(), cards.back().rect.bottom() + 1, QImage::Format_RGB32);
    sheet.fill(theme.color("window"));
    QPainter painter(&sheet);
    painter.setPen(theme.color("text"));
    for (const Card& card : cards) {
        const Result<LevelPtr> level = checkLevel(pack, card.index);
        if (!level)
            return refuse(level.error());
        const QRect board = card.rect.adjusted(8, captionHeight, -8, -8);
        painter.drawPixmap(board.topLeft(), thumbnail(modes.pictureOf(**level), theme, board.size(), 1));
        paintCaption(painter, card, pack.levels[card.index]);
    }
    return sheet.save(arguments[2]) ? 0 : 1;
}
