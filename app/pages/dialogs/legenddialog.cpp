#include "app/pages/dialogs/legenddialog.h"

#include "app/files/encoding.h"
#include "app/files/qttext.h"
#include "app/pages/services.h"
#include "app/play/modeuis.h"
#include "app/scene/painting.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"
#include "core/base/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFileInfo>
#include <QFontDatabase>
#include <QGridLayout>
#include <QPainter>

#include <algorithm>

namespace tercet {
namespace {

/// Each choice reads the text again, so the preview has only the boards in this much of it.
constexpr std::size_t maxPreviewBytes = 256U << 10U;
constexpr int maxPreviewLevels = 200;

/// The picture of a board or, if it cannot be played, its rows.
class LegendPreview final : public QWidget {
public:
    explicit LegendPreview(const Theme& theme) : m_theme(&theme)
    {
        setMinimumSize(240, 130);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    void setBoard(std::optional<Picture> picture, const Rows& rows)
    {
        m_picture = std::move(picture);
        m_size = sizeOf(rows);
        m_rows.clear();
        for (const std::string& row : rows)
            m_rows.append(oneLine(row));
        setAccessibleDescription(m_rows.join('\n'));
        update();
    }

    [[nodiscard]] QSize sizeHint() const override { return {400, 260}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (m_picture) {
            painter.drawPixmap(0, 0, thumbnail(*m_picture, *m_theme, size(), devicePixelRatioF()));
            return;
        }
        constexpr int maxCellPixels = 26;
        const QSize board(std::max(1, m_size.width), std::max(1, m_size.height));
        const int cell =
            std::clamp(std::min(width() / board.width(), height() / board.height()), 1, maxCellPixels);
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPixelSize(std::max(1, cell * 3 / 4));
        painter.setFont(font);
        painter.translate(rect().center() - QRect({}, board * cell).center());
        for (int y = 0; y < m_rows.size(); ++y) {
            for (int x = 0; x < m_rows[y].size(); ++x)
                painter.drawText(QRect(x * cell, y * cell, cell, cell), Qt::AlignCenter, m_rows[y].at(x));
        }
    }

private:
    const Theme* m_theme;
    std::optional<Picture> m_picture;
    QStringList m_rows;
    Size m_size;
};

class LegendDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(LegendDialog)

public:
    LegendDialog(QWidget* parent, const Services& services, std::string sample, SymbolSurvey survey,
                 const QString& name)
        : QDialog(parent),
          m_modes(&services.modes),
          m_sample(std::move(sample)),
          m_survey(std::move(survey)),
          m_preview(new LegendPreview(services.theme))
    {
        setObjectName("LegendDialog");
        QVBoxLayout* const column = setUpDialog(*this, tr("What Do These Symbols Mean?"));
        column->addWidget(
            makeParagraph(TextRole::Muted, tr("The boards in %1 use symbols of their own. Correct the "
                                              "guesses until the picture looks right.")
                                               .arg(shownName(QFileInfo(name).fileName()))));
        auto* const middle = new QHBoxLayout;
        middle->setSpacing(20);
        middle->addWidget(makeSymbolList());
        middle->addLayout(makePreviewColumn(), 1);
        column->addLayout(middle, 1);
        column->addLayout(makeButtonRow());
        readAgain();
    }

    /// What the player has chosen, added to `options`.
    [[nodiscard]] ReadOptions chosen(ReadOptions options) const
    {
        options.gridRules = m_isGrid ? gridRuleNames().front() : std::string();
        options.legend = m_isGrid ? std::string() : legendOf(m_survey.symbols);
        return options;
    }

private:
    QWidget* makeSymbolList()
    {
        auto* const list = new QWidget;
        auto* const grid = new QGridLayout(list);
        grid->setContentsMargins(0, 0, 6, 0);
        grid->setHorizontalSpacing(12);
        grid->setVerticalSpacing(6);
        for (int row = 0; row < std::ssize(m_survey.symbols); ++row) {
            const FoundSymbol& symbol = m_survey.symbols[row];
            auto* const choice = new QComboBox;
            for (const SymbolRole& role : m_survey.roles)
                choice->addItem(translated(role.name));
            choice->setAccessibleName(tr("Symbol %1").arg(oneLine(symbol.character)));
            choice->setCurrentIndex(indexOfRole(symbol.role));
            connect(choice, &QComboBox::currentIndexChanged, this, [this, row](int index) {
                m_survey.symbols[row].role = m_survey.roles[index].symbol;
                readAgain();
            });
            grid->addWidget(makeLabel(TextRole::Heading, oneLine(symbol.character)), row, 0, Qt::AlignCenter);
            grid->addWidget(makeLabel(TextRole::Muted, QStringLiteral("\u00d7 ") + numberText(symbol.count)),
                            row, 1);
            grid->addWidget(choice, row, 2);
        }
        grid->setRowStretch(grid->rowCount(), 1);
        QWidget* const area = makeScrollArea(list);
        constexpr int scrollBarRoom = 24;
        area->setMinimumWidth(list->sizeHint().width() + scrollBarRoom);
        return area;
    }

    QLayout* makePreviewColumn()
    {
        m_preview->setAccessibleName(tr("Preview"));
        m_previous->setAccessibleName(tr("Previous board"));
        m_next->setAccessibleName(tr("Next board"));
        for (const auto& [button, step] : {std::pair{m_previous, -1}, {m_next, 1}}) {
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, by = step] {
                m_index = (m_index + by + m_pack.size()) % m_pack.size();
                showBoard();
            });
        }
        auto* const pager = new QHBoxLayout;
        pager->addWidget(m_previous);
        pager->addWidget(m_place, 1, Qt::AlignCenter);
        pager->addWidget(m_next);
        m_verdict->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        m_verdict->setMinimumHeight(2 * m_verdict->fontMetrics().lineSpacing());
        auto* const column = new QVBoxLayout;
        column->setSpacing(6);
        column->addWidget(m_preview, 1);
        column->addLayout(pager);
        column->addWidget(m_verdict);
        return column;
    }

    QLayout* makeButtonRow()
    {
        auto* const row = new QHBoxLayout;
        const Result<Document> grids = readDocument(m_sample, {gridRuleNames().front()});
        if (grids && grids->reader != nullptr && !grids->reader->ruleNames.empty() &&
            checkLevel(grids->pack, 0)) {
            QPushButton* const asGrid =
                makeButton(ButtonRole::Normal, tr("Open as %1").arg(m_modes->of(*grids->pack.mode).name()));
            asGrid->setAutoDefault(false);
            connect(asGrid, &QPushButton::clicked, this, [this] {
                m_isGrid = true;
                accept();
            });
            row->addWidget(asGrid);
        }
        QPushButton* const cancel =
            makeButton(ButtonRole::Normal, QCoreApplication::translate("Dialogs", "Cancel"));
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_open, &QPushButton::clicked, this, &QDialog::accept);
        row->addStretch();
        row->addWidget(cancel);
        row->addWidget(m_open);
        m_open->setDefault(true);
        return row;
    }

    [[nodiscard]] int indexOfRole(char symbol) const
    {
        return static_cast<int>(std::ranges::find(m_survey.roles, symbol, &SymbolRole::symbol) -
                                m_survey.roles.begin());
    }

    void readAgain()
    {
        Result<Document> read = readDocument(m_sample, {.legend = legendOf(m_survey.symbols)});
        m_pack = read ? std::move(read->pack) : Pack();
        m_pack.levels.resize(std::min(m_pack.size(), maxPreviewLevels));
        m_playable = 0;
        for (int index = 0; index < m_pack.size(); ++index)
            m_playable += checkLevel(m_pack, index) ? 1 : 0;
        m_index = std::clamp(m_index, 0, std::max(0, m_pack.size() - 1));
        m_open->setEnabled(m_playable > 0);
        for (QWidget* const part : std::initializer_list<QWidget*>{m_previous, m_place, m_next})
            part->setVisible(m_pack.size() > 1);
        if (read) {
            showBoard();
        } else {
            m_preview->setBoard(std::nullopt, {});
            setPlainText(*m_verdict, tr("Cannot be played: %1").arg(errorText(read.error())));
        }
    }

    void showBoard()
    {
        const Result<LevelPtr> level = checkLevel(m_pack, m_index);
        m_preview->setBoard(level ? std::optional(m_modes->pictureOf(**level)) : std::nullopt,
                            m_pack.mode->plainRows(m_pack.levels[m_index]));
        m_place->setText(tr("Board %1 of %2").arg(m_index + 1).arg(m_pack.size()));
        if (!level)
            setPlainText(
                *m_verdict,
                tr("Cannot be played: %1").arg(errorText({level.error().code, level.error().arguments})));
        else if (m_playable < m_pack.size())
            setPlainText(*m_verdict,
                         tr("%n other board(s) cannot be played.", nullptr, m_pack.size() - m_playable));
        else
            setPlainText(*m_verdict, tr("Ready to play."));
    }

    const ModeUis* m_modes;
    std::string m_sample;
    SymbolSurvey m_survey;
    /// The sample by the present legend.
    Pack m_pack;
    int m_playable = 0;
    int m_index = 0;
    bool m_isGrid = false;

    LegendPreview* m_preview;
    QPushButton* m_previous = makeButton(ButtonRole::Normal, QStringLiteral("\u2039"));
    QPushButton* m_next = makeButton(ButtonRole::Normal, QStringLiteral("\u203a"));
    QLabel* m_place = makeLabel(TextRole::Muted);
    QLabel* m_verdict = makeParagraph(TextRole::Body);
    QPushButton* m_open = makeButton(ButtonRole::Primary, tr("Open"));
};

/// The start of a long text, up to an empty line if it has one there, so that no board is cut.
std::string previewSampleOf(std::string text)
{
    if (text.size() > maxPreviewBytes) {
        text = normalized(text.substr(0, maxPreviewBytes));
        const std::size_t gap = text.rfind("\n\n");
        text.resize(gap != std::string::npos && gap > text.size() / 2 ? gap : text.rfind('\n') + 1);
    }
    return text;
}

} // namespace

QDialog* askForLegend(QWidget* parent, const Services& services, const QByteArray& bytes, const QString& name,
                      const ReadOptions& options, const std::function<void(const ReadOptions&)>& use)
{
    Warnings ignored;
    std::string sample =
        previewSampleOf(decodeText(bytes, options.encoding, ignored).value_or(DecodedText{}).text);
    std::optional<SymbolSurvey> survey = surveySymbols(sample);
    if (!survey)
        return nullptr;
    auto* const dialog = new LegendDialog(parent, services, std::move(sample), std::move(*survey), name);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, options, use] { use(dialog->chosen(options)); });
    dialog->open();
    return dialog;
}

} // namespace tercet
