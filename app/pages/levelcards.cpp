#include "app/pages/levelcards.h"

#include "app/files/qttext.h"
#include "app/play/modeuis.h"
#include "app/play/resulttext.h"
#include "app/scene/painting.h"
#include "app/scene/theme.h"
#include "app/session/packlevel.h"
#include "app/storage/profile.h"
#include "app/widgets/hardmark.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

#include <QListView>
#include <QPainter>

#include <algorithm>

namespace tercet {
namespace {

/// Of a level with a known win.
QString bestText(const LevelProgress& progress, const Level& level)
{
    if (!progress.own && progress.hasHintedWin)
        return LevelModel::tr("With a hint");
    const Counters win = progress.own.value_or(progress.known.value_or(Best{})).by(level.ranking());
    const QString result = level.mode().measure().kind == Measure::Kind::Cost
                               ? QString("%1/%2").arg(win.moves).arg(win.measured)
                               : numberText(level.ranking() == Metric::Moves ? win.moves : win.measured);
    if (progress.own)
        return LevelModel::tr("Best %1").arg(result);
    return (progress.isSolved ? LevelModel::tr("Imported %1") : LevelModel::tr("Helped %1")).arg(result);
}

} // namespace

LevelModel::LevelModel(const Services& services, QObject* parent)
    : QAbstractListModel(parent),
      m_services(services)
{
    connect(&services.profile, &Profile::progressChanged, this, [this] {
        m_cards.clear();
        if (!m_levels.empty())
            emit dataChanged(index(0), index(static_cast<int>(m_levels.size()) - 1));
    });
}

void LevelModel::setLevels(const OpenPackPtr& pack, const QString& search, bool unsolvedOnly)
{
    const auto passes = [&](int index) {
        const About& about = pack->pack().levels[index].about;
        const bool found = search.isEmpty() || search == QString::number(index + 1) ||
                           toQt(about.title).contains(search, Qt::CaseInsensitive) ||
                           toQt(about.author).contains(search, Qt::CaseInsensitive);
        return found && !(unsolvedOnly && m_services.profile.progress().of(pack->idAt(index)).isSolved);
    };
    beginResetModel();
    m_pack = pack;
    m_cards.clear();
    m_levels.clear();
    for (int index = 0; pack && index < pack->size(); ++index) {
        if (passes(index))
            m_levels.push_back(index);
    }
    endResetModel();
}

std::optional<int> LevelModel::rowOf(int level) const
{
    const auto found = std::ranges::lower_bound(m_levels, level);
    return found != m_levels.end() && *found == level
               ? std::optional(static_cast<int>(found - m_levels.begin()))
               : std::nullopt;
}

LevelCard LevelModel::card(int row, QSize thumbnailSize, qreal ratio) const
{
    const int index = m_levels[row];
    if (const LevelCard* const known = m_cards.object(index);
        known != nullptr && known->thumbnail.size() == thumbnailSize * ratio)
        return *known;

    LevelCard card{index + 1, data(this->index(row), Qt::DisplayRole).toString()};
    card.isHard = m_pack->pack().levels[index].isHard;
    if (const Result<LevelPtr> level = m_pack->level(index)) {
        const LevelProgress& progress = m_services.profile.progress().of(m_pack->idAt(index));
        card.award = awardFor(**level, progress);
        card.thumbnail =
            thumbnail(m_services.modes.pictureOf(**level), m_services.theme, thumbnailSize, ratio);
        if (!progress.isSolved && m_services.profile.saves().has(m_pack->idAt(index), Variant::plain))
            card.status = tr("Started");
        else if (progress.known)
            card.status = bestText(progress, **level);
    } else {
        Error problem = level.error();
        problem.place.file.clear();
        problem.place.level = 0;
        card.problem = errorText(problem);
        card.status = tr("Cannot be played");
    }
    m_cards.insert(index, new LevelCard(card));
    return card;
}

int LevelModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_levels.size());
}

QVariant LevelModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};

    const int level = m_levels[index.row()];
    const About& about = m_pack->pack().levels[level].about;
    const QString title = shownName(LevelTitle{{}, level + 1, toQt(about.title)}.shown());
    if (role == Qt::DisplayRole)
        return title;
    const QString hard = m_pack->pack().levels[level].isHard ? hardText() : QString();
    if (role == Qt::AccessibleDescriptionRole)
        return hard;
    if (role != Qt::ToolTipRole)
        return {};
    QStringList lines{title, shownName(toQt(about.author)), toQt(about.notes)};
    if (const std::optional<Best> best = m_services.profile.progress().of(m_pack->idAt(level)).own) {
        lines.insert(2, tr("Best: %1").arg(countersText(best->byMeasure, m_pack->pack().mode->measure())));
        if (best->byMoves != best->byMeasure)
            lines.insert(
                3, tr("Fewest moves: %1").arg(countersText(best->byMoves, m_pack->pack().mode->measure())));
    }
    lines.insert(1, hard);
    lines.removeAll(QString());
    return plainToolTip(lines.join('\n'));
}

LevelDelegate::LevelDelegate(const Theme& theme, const LevelModel& model, QListView& view)
    : QAbstractItemDelegate(&view),
      m_theme(&theme),
      m_model(&model),
      m_view(&view)
{
}

QSize LevelDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const
{
    return m_view->gridSize();
}

void LevelDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    const QRect frame = option.rect.adjusted(1, 1, -9, -9);
    const QRect inner = frame.adjusted(11, 10, -11, -8);
    const QRect board = inner.adjusted(0, 0, 0, -46);
    const qreal ratio = painter->device()->devicePixelRatioF();
    const LevelCard card = m_model->card(index.row(), board.size(), ratio);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const bool current = option.state.testFlag(QStyle::State_Selected);
    painter->setPen(current ? QPen(m_theme->color(m_view->hasFocus() ? "highlight" : "faint"), 2)
                            : QPen(Qt::NoPen));
    painter->setBrush(m_theme->color(option.state.testFlag(QStyle::State_MouseOver) ? "card" : "panel"));
    painter->drawRoundedRect(frame, 12, 12);
    painter->drawPixmap(board.topLeft(), card.thumbnail);
    if (card.isHard)
        painter->drawPixmap(frame.topLeft() + QPoint(4, 4), hardMarkPixmap(*m_theme, ratio));

    const auto write = [&](const QRect& line, const QString& text, int pixelSize, QFont::Weight weight,
                           const char* color) {
        QFont font = option.font;
        font.setPixelSize(pixelSize);
        font.setWeight(weight);
        painter->setFont(font);
        painter->setPen(m_theme->color(color));
        painter->drawText(line, Qt::AlignVCenter,
                          QFontMetrics(font).elidedText(shownName(text), Qt::ElideRight, line.width()));
        return QFontMetrics(font).horizontalAdvance(text);
    };
    QRect title(inner.left(), inner.bottom() - 39, inner.width(), 20);
    if (card.title != LevelTitle{.number = card.number}.shown())
        title.setLeft(title.left() +
                      write(title, QString::number(card.number), 14, QFont::DemiBold, "highlight") + 7);
    write(title, card.title, 14, QFont::DemiBold, "text");

    constexpr int starSize = 15;
    const int stars = qRound(awardWidth(card.award, starSize));
    write({inner.left(), inner.bottom() - 17, inner.width() - stars - 4, 18}, card.status, 12, QFont::Normal,
          card.problem.isEmpty() ? "muted" : "bad");
    paintAward(*painter, *m_theme, card.award,
               QRect(inner.right() - stars, inner.bottom() - 16, stars, starSize));
    if (!card.problem.isEmpty()) {
        painter->drawPixmap(board.center().x() - 14, board.top(), m_theme->pixmap({"warning"}, 28, ratio));
        painter->setPen(m_theme->color("muted"));
        painter->drawText(board.adjusted(0, 30, 0, 0), Qt::AlignCenter | Qt::TextWordWrap,
                          shownName(card.problem));
    }
    painter->restore();
}

} // namespace tercet
