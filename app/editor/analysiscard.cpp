#include "app/editor/analysiscard.h"

#include "app/editor/fieldaccessors.h"
#include "app/editor/sharechecker.h"
#include "app/files/qttext.h"
#include "app/play/resulttext.h"
#include "app/scene/accessibility.h"
#include "app/scene/theme.h"
#include "core/game/mode.h"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>

namespace tercet {

/// The bot's chance of winning, against the limit of moves.
class AnalysisCard::Chart final : public QWidget {
public:
    explicit Chart(const Theme& theme) : m_theme(&theme)
    {
        setFixedHeight(78);
        setAccessibleRole(*this, QAccessible::Graphic);
        setAccessibleName(AnalysisCard::tr("The bot's chance of winning against the move limit"));
    }

    void setRating(const Rating& rating)
    {
        m_percents = rating.winPercents;
        m_limit = rating.movesAllowed;
        // The flat end says nothing.
        while (std::ssize(m_percents) > m_limit + 5 && m_percents.back() == m_percents[m_percents.size() - 4])
            m_percents.pop_back();
        setVisible(m_percents.size() > 1);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const int last = static_cast<int>(m_percents.size()) - 1;
        const QRectF plot = QRectF(rect()).adjusted(34, 6, -6, -15);
        const auto pointOf = [&](int moves, int percent) {
            return QPointF(plot.left() + (plot.width() * moves / last),
                           plot.bottom() - (plot.height() * percent / 100));
        };
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QFont small = font();
        small.setPixelSize(10);
        painter.setFont(small);
        for (const int percent : {0, 50, 100}) {
            painter.setPen(m_theme->color("raised"));
            painter.drawLine(pointOf(0, percent), pointOf(last, percent));
            painter.setPen(m_theme->color("muted"));
            painter.drawText(QRectF(0, pointOf(0, percent).y() - 7, 30, 14),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(percent) + '%');
        }
        const QRectF axis(plot.left(), plot.bottom() + 2, plot.width(), 13);
        painter.drawText(axis, Qt::AlignLeft, "0");
        painter.drawText(axis, Qt::AlignRight, AnalysisCard::tr("%n move(s)", nullptr, last));

        QPolygonF curve;
        for (int moves = 0; moves <= last; ++moves)
            curve << pointOf(moves, m_percents[moves]);
        painter.setPen(QPen(m_theme->color("highlight"), 2));
        painter.drawPolyline(curve);
        const int limit = std::min(m_limit, last);
        painter.setPen(QPen(m_theme->color("text"), 1, Qt::DashLine));
        painter.drawLine(pointOf(limit, 0), pointOf(limit, 100));
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme->color("text"));
        painter.drawEllipse(curve[limit], 3.5, 3.5);
    }

private:
    const Theme* m_theme;
    std::vector<int> m_percents;
    int m_limit = 0;
};

AnalysisCard::AnalysisCard(const Theme& theme, EditorDocument& document)
    : m_document(&document),
      m_chart(new Chart(theme))
{
    auto* const buttons = new QHBoxLayout;
    buttons->addWidget(m_apply);
    buttons->addWidget(m_again);
    buttons->addWidget(m_keep);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 10);
    column->setSpacing(5);
    auto* const top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(m_unfold);
    auto* const details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    details->setSpacing(column->spacing());
    details->addWidget(m_chart);
    details->addWidget(m_text);
    column->addLayout(top);
    column->addWidget(m_details);
    column->addLayout(buttons);
    m_unfold->setCheckable(true);
    m_unfold->hide();
    connect(m_unfold, &QPushButton::toggled, this, &AnalysisCard::refresh);

    connect(&m_analyzer, &LevelAnalyzer::changed, this, &AnalysisCard::refresh);
    connect(&document, &EditorDocument::changed, this, &AnalysisCard::ask);
    connect(m_apply, &QPushButton::clicked, this, [this] {
        m_document->edit([keys = suggestions()](Draft& draft) {
            for (const auto& [key, value] : keys)
                assign(draft.fields, key, value);
        });
    });
    connect(m_again, &QPushButton::clicked, &m_analyzer, &LevelAnalyzer::startAgain);
    connect(m_keep, &QPushButton::clicked, this, [this] {
        Record win = m_analyzer.analysis().win.value();
        win.level = m_document->level().value();
        m_document->addProof(win, tr("The solver's").toStdString());
    });
}

void AnalysisCard::setFlaws(const std::vector<Flaw>& flaws)
{
    QStringList texts;
    for (const Flaw& flaw : flaws)
        texts.append(flaw.text);
    if (std::exchange(m_flaws, texts) != texts)
        refresh();
}

void AnalysisCard::setFoldable(bool isFoldable)
{
    if (std::exchange(m_isFoldable, isFoldable) != isFoldable)
        refresh();
}

void AnalysisCard::showEvent(QShowEvent* /*event*/)
{
    ask();
}

void AnalysisCard::hideEvent(QHideEvent* /*event*/)
{
    if (m_analyzer.isBusy())
        m_analyzer.setLevel(nullptr);
}

void AnalysisCard::ask()
{
    const std::optional<Replayed> proof = m_document->proof();
    m_proof = proof ? std::optional(proof->game->counters()) : std::nullopt;
    m_analyzer.setLevel(isVisible() ? m_document->level().value_or(nullptr) : nullptr);
    refresh();
}

Json::Object AnalysisCard::suggestions() const
{
    Json::Object keys = m_analyzer.analysis().suggested;
    // The author's own win may be better than what the rater finds.
    if (const Number par = numberIn(tercet::find(keys, "par")); par && m_proof && m_document->level())
        assign(keys, "par", bestPar(**m_document->level(), par, {*m_proof}).value_or(*par));
    std::erase_if(
        keys, [this](const auto& key) { return std::ranges::count(m_document->draft().fields, key) > 0; });
    return keys;
}

QString AnalysisCard::findings() const
{
    const LevelAnalysis& analysis = m_analyzer.analysis();
    QStringList lines;
    if (analysis.win)
        lines.append(
            tr("Solver: %1")
                .arg(countersText(replay(*analysis.win).game->counters(), m_document->mode().measure())));
    if (const std::optional<Rating>& rating = analysis.rating) {
        lines.append(tr("Difficulty: %1 of 100").arg(rating->difficulty));
        if (const int last = static_cast<int>(rating->winPercents.size()) - 1; last > 0)
            lines.append(tr("The casual bot wins %1% of its games.")
                             .arg(rating->winPercents[std::min(last, rating->movesAllowed)]));
    } else if (analysis.verdict && m_analyzer.isBusy()) {
        lines.append(tr("Measuring the difficulty\u2026"));
    }
    lines.append(m_proof ? tr("Proof: %1").arg(countersText(*m_proof, m_document->mode().measure()))
                         : tr("No proof is stored yet."));
    if (const int broken = m_document->brokenGameCount(); broken > 0)
        lines.append(
            tr("%n stored game(s) no longer fit. They come back if the level does, but are not saved.",
               nullptr, broken));

    QStringList keys;
    for (const auto& [key, value] : suggestions())
        keys.append(m_document->kit().suggestionText(key, value));
    if (!keys.isEmpty())
        lines.append(tr("Suggested: %1").arg(listText(keys)));
    return lines.join('\n');
}

void AnalysisCard::refresh()
{
    const LevelAnalysis& analysis = m_analyzer.analysis();
    const bool playable = m_document->level().has_value();
    const bool lost = analysis.verdict == Answer::Verdict::Unsolvable;
    if (lost)
        m_document->markImpossible(m_document->current());
    QString heading = analysis.verdict ? tr("The solver found no win") : tr("Searching for a win\u2026");
    if (analysis.isStopped && !analysis.verdict)
        heading = tr("The search was stopped");
    if (!playable || lost)
        heading = lost ? tr("It cannot be won") : tr("Not playable yet");
    else if (analysis.win || m_proof)
        heading = tr("It can be won");
    if (heading != m_heading->text())
        announce(*this, (QStringList(heading) + m_flaws).join('\n'));
    m_heading->setText(heading);
    setPlainText(*m_text,
                 (m_flaws + QStringList(playable && !lost ? findings() : QString())).join('\n').trimmed());
    m_text->setVisible(!m_text->text().isEmpty());
    m_chart->setRating(analysis.rating.value_or(Rating{}));
    // What is wrong with a level is never folded away.
    const bool folds = m_isFoldable && playable && !lost && m_flaws.isEmpty();
    const bool isOpen = !folds || m_unfold->isChecked();
    m_unfold->setVisible(folds);
    m_details->setVisible(isOpen);
    m_apply->setVisible(isOpen && !suggestions().empty());
    m_again->setVisible(analysis.isStopped);
    m_keep->setVisible(analysis.win && !m_proof);
    setRole(*this, !playable || lost ? FrameRole::Alert : FrameRole::Card);
}

} // namespace tercet
