#include "app/pages/scorestyle.h"

#include "app/files/qttext.h"
#include "app/pages/scoremodel.h"
#include "app/play/modeuis.h"
#include "app/scene/theme.h"
#include "app/scene/tones.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QTableView>

namespace tercet {
namespace {

/// A length that ends in "u" is in design units, and @name is one of the values of `scoreStyleSheet`.
constexpr const char* scoreSheetTemplate = R"(
ScoresPage > QComboBox, ScoresPage > QLineEdit { background: @glass; color: @white; border: 2u solid @rim;
    border-radius: 21u; padding: 0 16u; font-size: @font; font-weight: 700; selection-background-color: @chosen; }
ScoresPage > QComboBox:focus, ScoresPage > QLineEdit:focus { border-color: @white; }
ScoresPage > QComboBox::drop-down { width: 38u; }
ScoresPage > QComboBox::down-arrow { image: url("@arrow"); width: 20u; height: 20u; }
ScoresPage > QComboBox QAbstractItemView { background: @night; color: @white; border-radius: 0; font-size: @font;
    selection-background-color: @chosen; selection-color: @white; }
ScoresPage > QTableView { background: transparent; alternate-background-color: @stripe; color: @ink; padding: 0;
    border-radius: 0; font-size: @font; font-weight: 600; }
ScoresPage > QTableView::item { padding: 0 7u; border: none; }
ScoresPage > QTableView::item:selected { background: @lip; color: @ink; }
ScoresPage > QTableView::item:selected:focus, ScoresPage > QTableView::item:selected:active { background: @chosen;
    color: @white; }
ScoresPage > QTableView QHeaderView { background: transparent; font-size: @font; font-weight: 800; }
ScoresPage > QTableView QHeaderView::section { background: transparent; color: @soft; padding: 9u 8u;
    border-bottom: 2u solid @lip; font-weight: 800; }
ScoresPage > QTableView QScrollBar:vertical { width: 16u; }
ScoresPage > QTableView QScrollBar:horizontal { height: 16u; }
ScoresPage > QTableView QScrollBar::handle { background: @lip; border-radius: 4u; margin: 3u; min-height: 48u; }
)";

int scoreFontPixels(qreal unit)
{
    constexpr int least = 11;
    return std::max(least, qRound(16 * unit));
}

} // namespace

QString scoreStyleSheet(const Theme& theme, qreal unit)
{
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@glass", tones::rgb(tones::glass.rgb(), 208)},
        {"@rim", tones::rgb(0xffffff, 70)},
        {"@stripe", tones::rgb(tones::cream.dark.rgb(), 48)},
        {"@white", tones::white},
        {"@night", tones::night},
        {"@chosen", tones::plum.mid},
        {"@lip", tones::cream.dark},
        {"@ink", tones::ink},
        {"@soft", tones::softInk}};
    QString sheet = QString(scoreSheetTemplate).replace("ScoresPage", "tercet--ScoresPage");
    static const QRegularExpression length(R"(\b(\d+)u\b)");
    for (QRegularExpressionMatch match = length.match(sheet); match.hasMatch(); match = length.match(sheet))
        sheet.replace(match.capturedStart(), match.capturedLength(),
                      QString("%1px").arg(std::max(1, qRound(match.captured(1).toInt() * unit))));
    for (const auto& [name, color] : colors)
        sheet.replace(name, theme.tinted(color).name(QColor::HexArgb));
    return sheet.replace("@font", QString("%1px").arg(scoreFontPixels(unit)))
        .replace("@arrow", theme.pathOf({"glyph-down"}));
}

void fitScoreRows(QTableView& table, qreal unit)
{
    table.verticalHeader()->setMinimumSectionSize(0);
    table.verticalHeader()->setDefaultSectionSize(scoreFontPixels(unit) * 5 / 2);
}

ScoreDelegate::ScoreDelegate(const Services& services, const ScoreModel& model, QObject* parent)
    : ItemDelegate(parent),
      m_services(services),
      m_model(&model)
{
}

QSize ScoreDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    constexpr int maxWidthInEms = 12;
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): the bound of ItemDelegate is in pixels.
    const QSize hint = QStyledItemDelegate::sizeHint(option, index);
    return {std::min(hint.width(), maxWidthInEms * QFontInfo(option.font).pixelSize()), hint.height()};
}

void ScoreDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    ItemDelegate::initStyleOption(option, index);
    if (index.column() != static_cast<int>(ScoreModel::Column::Mode))
        return;
    const QString& mode = m_model->entryAt(index.row()).mode;
    const auto ui = std::ranges::find(m_services.modes, mode,
                                      [](const auto& each) { return toQt(each->rules().name()); });
    if (ui == m_services.modes.end())
        return;
    const int side = QFontInfo(option->font).pixelSize() * 3 / 2;
    const QPixmap emblem =
        m_services.theme.pixmap((*ui)->emblem(), side, option->widget->devicePixelRatioF());
    option->features |= QStyleOptionViewItem::HasDecoration;
    option->decorationSize = {side, side};
    option->icon = QIcon(emblem);
    option->icon.addPixmap(emblem, QIcon::Selected);
}

} // namespace tercet
