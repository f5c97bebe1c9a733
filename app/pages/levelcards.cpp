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

/// In pixels, at the top of a card that names its pack.
constexpr int packLineHeight = 18;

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

QStringList bestLines(const PackLevel& place, const Progress& progress)
{
    const Result<LevelPtr> level = place.pack->level(place.index);
    const std::optional<Best> best = level ? progress.withTwins(**level).own : std::nullopt;
    if (!best)
        return {};
    const Measure& measure = (*level)->mode().measure();
    QStringList lines{LevelModel::tr("Best: %1").arg(countersText(best->byMeasure, measure))};
    if (best->byMoves != best->byMeasure)
        lines << LevelModel::tr("Fewest moves: %1").arg(countersText(best->byMoves, measure));
    return lines;
}

} // namespace

LevelModel::LevelModel(const Services& services, QObject* parent)
    : QAbstractListModel(parent),
      m_services(services)
{
    connect(&services.profile, &Profile::progressChanged, this, [this] {
        m_cards.clear();
        if (!m_levels.rows.empty())
            emit dataChanged(index(0), index(rowCount({}) - 1));
    });
}

void LevelModel::setLevels(LevelList levels)
{
    beginResetModel();
    m_levels = std::move(levels);
    m_unreadable.clear();
    m_cards.clear();
    endResetModel();
}

std::optional<PackLevel> LevelModel::levelAt(int row) const
{
    const auto [part, index] = m_levels.rows[row];
    const QString& id = m_levels.parts[part].pack;
    const OpenPackPtr pack = m_unreadable.contains(id) ? nullptr : m_services.profile.library().open(id);
    if (!pack)
        m_unreadable.insert(id);
    return pack && index < pack->size() ? std::optional(PackLevel{pack, index}) : std::nullopt;
}

std::optional<int> LevelModel::rowOf(const LevelRef& level) const
{
    const auto part =
        std::ranges::find(m_levels.parts, level.pack, &LevelList::Part::pack) - m_levels.parts.begin();
    const auto found = std::ranges::find_if(
        m_levels.rows, [&](LevelList::Row row) { return row.part == part && row.level == level.index; });
    return found != m_levels.rows.end() ? std::optional(static_cast<int>(found - m_levels.rows.begin()))
                                        : std::nullopt;
}

LevelCard LevelModel::card(int row, QSize thumbnailSize, qreal ratio) const
{
    if (const LevelCard* const known = m_cards.object(row);
        known != nullptr && known->thumbnail.size() == thumbnailSize * ratio)
        return *known;

    LevelCard card{m_levels.rows[row].level + 1, data(this->index(row), Qt::DisplayRole).toString()};
    const std::optional<PackLevel> place = levelAt(row);
    const Result<LevelPtr> level = place ? place->pack->level(place->index) : fail(ErrorCode::PackLost);
    card.isHard = place && place->pack->pack().levels[place->index].isHard;
    if (level) {
        const LevelProgress progress = m_services.profile.progress().withTwins(**level);
        card.award = awardFor(**level, progress);
        card.thumbnail =
            thumbnail(m_services.modes.pictureOf(**level), m_services.theme, thumbnailSize, ratio);
        if (!progress.isSolved && m_services.profile.saves().has((*level)->id(), Variant::plain))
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
    if (place && m_levels.namesPacks)
        card.pack = place->pack->info().title;
    m_cards.insert(row, new LevelCard(card));
    return card;
}

int LevelModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_levels.rows.size());
}

QVariant LevelModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() ||
        (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole && role != Qt::ToolTipRole))
        return {};
    const auto [part, number] = m_levels.rows[index.row()];
    const auto shownTitle = [number = number](const QString& title) {
        return shownName(LevelTitle{{}, number + 1, title}.shown());
    };
    // Typing in the grid looks through all titles, which must not read all packs.
    if (const PackSummaryPtr& summary = m_levels.parts[part].summary; summary && role == Qt::DisplayRole)
        return shownTitle((*summary)[number].title);

    const std::optional<PackLevel> place = levelAt(index.row());
    if (!place)
        return {};
    const Draft& draft = place->pack->pack().levels[number];
    const QString title = shownTitle(toQt(draft.about.title));
    if (role == Qt::DisplayRole)
        return title;
    QStringList lines{m_levels.namesPacks ? shownName(place->pack->info().title) : QString(),
                      draft.isHard ? hardText() : QString()};
    if (role == Qt::ToolTipRole) {
        lines.prepend(title);
        lines << shownName(toQt(draft.about.author)) << bestLines(*place, m_services.profile.progress())
              << toQt(draft.about.notes);
    }
    lines.removeAll(QString());
    return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.join('\n');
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
    const QRect board = inner.adjusted(0, m_model->namesPacks() ? packLineHeight : 0, 0, -46);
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
        painter->drawPixmap(board.topLeft() - QPoint(7, 6), hardMarkPixmap(*m_theme, ratio));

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
    write({inner.left(), inner.top() - 4, inner.width(), packLineHeight}, card.pack, 12, QFont::Normal,
          "muted");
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
