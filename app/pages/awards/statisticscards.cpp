#include "app/pages/awards/statisticscards.h"

#include "app/files/qttext.h"
#include "app/pages/datetext.h"
#include "app/play/modeuis.h"
#include "app/scene/accessibility.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/widgets.h"
#include "core/catalog/modes.h"

namespace tercet {

/// A card to read. It takes the keyboard, so that a screen reader can say its figures.
class FiguresCard : public QWidget {
public:
    /// Each is a name and a value.
    using Figures = std::vector<std::pair<QString, QString>>;

    FiguresCard(const Theme& theme, const QString& name, QWidget* parent) : QWidget(parent), m_theme(&theme)
    {
        setAccessibleRole(*this, QAccessible::StaticText);
        setAccessibleName(name);
        setFocusPolicy(Qt::TabFocus);
    }

    void setFigures(Figures figures)
    {
        m_figures = std::move(figures);
        QStringList lines;
        for (const auto& [name, value] : m_figures)
            lines.append(name + ": " + value);
        setAccessibleDescription(lines.join('\n'));
        update();
    }

    void place(const DesignSpace& space, const QRectF& card)
    {
        m_unit = space.unit;
        m_card = {QPointF(GamePainter::cardShadow.left(), GamePainter::cardShadow.top()), card.size()};
        space.place(*this, card + GamePainter::cardShadow);
    }

protected:
    virtual void paintFigures(GamePainter& painter, const QRectF& card, const Figures& figures) const = 0;

    void paintEvent(QPaintEvent* /*event*/) override
    {
        GamePainter painter(this, *m_theme, m_unit);
        painter.card(m_card);
        paintFigures(painter, m_card, m_figures);
        if (hasFocus())
            painter.focusRing(m_card, 24);
    }

private:
    const Theme* m_theme;
    Figures m_figures;
    qreal m_unit = 1;
    QRectF m_card;
};

class TotalsCard final : public FiguresCard {
public:
    using FiguresCard::FiguresCard;

    /// One for each figure.
    std::vector<Art> pictures;

protected:
    void paintFigures(GamePainter& painter, const QRectF& card, const Figures& figures) const override
    {
        const qreal width =
            (card.width() - 32) / static_cast<qreal>(std::max<std::size_t>(1, figures.size()));
        QRectF cell(card.left() + 16, card.top(), width, card.height());
        for (std::size_t index = 0; index < figures.size(); ++index, cell.translate(width, 0)) {
            painter.picture(pictures.at(index), {cell.left() + 36, cell.center().y()}, 56);
            const QRectF line(cell.left() + 74, cell.center().y() - 30, width - 78, 34);
            painter.text(line, figures[index].second,
                         {.size = 28, .alignment = Qt::AlignLeft, .weight = QFont::Black});
            painter.text(line.translated(0, 29), figures[index].first,
                         {.size = 16, .color = tones::softInk, .alignment = Qt::AlignLeft});
        }
    }
};

class ModeFiguresCard final : public FiguresCard {
public:
    ModeFiguresCard(const Theme& theme, const ModeUi& mode, QWidget* parent)
        : FiguresCard(theme, mode.name(), parent),
          m_mode(&mode)
    {
    }

    [[nodiscard]] const Mode& mode() const { return m_mode->rules(); }

protected:
    void paintFigures(GamePainter& painter, const QRectF& card, const Figures& figures) const override
    {
        constexpr qreal headerHeight = 70;
        constexpr qreal maxRowHeight = 40;
        const Tones colors = m_mode->cover().tones;
        const QRectF header(card.topLeft(), QSizeF(card.width(), headerHeight));
        painter.header(header, colors);
        const QRectF tile = around({header.left() + 46, header.center().y()}, 50, 50);
        painter.box(tile, 14, tones::indigo.mid, tones::white);
        painter.picture(m_mode->emblem(), tile.center(), 38);
        painter.text(header.adjusted(84, 0, -12, 0), m_mode->name(),
                     {.size = 28,
                      .color = tones::white,
                      .alignment = Qt::AlignLeft,
                      .weight = QFont::Black,
                      .edge = colors.dark});

        const qreal room = card.height() - headerHeight - 20;
        const qreal height =
            std::min(maxRowHeight, room / static_cast<qreal>(std::max<std::size_t>(1, figures.size())));
        QRectF row(card.left() + 12, header.bottom() + 10, card.width() - 24, height);
        for (std::size_t index = 0; index < figures.size(); ++index, row.translate(0, height)) {
            if (index % 2 == 1)
                painter.box(row, 12, tones::rgb(tones::cream.dark.rgb(), 56));
            const qreal valueWidth = 0.35 * row.width();
            painter.text(
                row.adjusted(12, 0, -valueWidth - 12, 0), figures[index].first,
                {.size = 17, .color = tones::softInk, .alignment = Qt::AlignLeft, .weight = QFont::DemiBold});
            painter.text(row.adjusted(row.width() - valueWidth - 12, 0, -12, 0), figures[index].second,
                         {.size = 19, .alignment = Qt::AlignRight});
        }
    }

private:
    const ModeUi* m_mode;
};

StatisticsCards::StatisticsCards(const Services& services, QWidget* parent)
    : QWidget(parent),
      m_totals(new TotalsCard(services.theme, tr("All games"), this))
{
    for (const auto& mode : services.modes)
        m_modes.push_back(new ModeFiguresCard(services.theme, *mode, this));
}

FiguresCard::Figures StatisticsCards::figuresOf(const ModeStatistics& mode)
{
    const PlayStatistics& play = mode.play;
    FiguresCard::Figures figures{{tr("Games finished"), numberText(play.games)},
                                 {tr("Wins"), numberText(play.wins)},
                                 {tr("Time played"), DateText::duration(play.time)},
                                 {tr("Stars"), numberText(play.stars) + " / " + numberText(play.maxStars)},
                                 {tr("Daily puzzles won"), numberText(play.dailies)}};
    for (std::size_t index = 0; index < mode.feats.size(); ++index) {
        if (const Phrase title = descriptorOf(*mode.mode).feats->list[index].title; title.text != nullptr)
            figures.emplace_back(translated(title), numberText(mode.feats[index]));
    }
    return figures;
}

void StatisticsCards::setReport(const AwardsReport& report)
{
    m_totals->pictures = {{"trophy"}, {"star"}, {"podium"}, {"calendar"}, {"flame"}};
    m_totals->setFigures({{tr("Wins"), numberText(report.play.wins)},
                          {tr("Stars"), numberText(report.play.stars)},
                          {tr("Time played"), DateText::duration(report.play.time)},
                          {tr("Days played"), numberText(report.daysPlayed)},
                          {tr("Longest streak"), numberText(report.longestStreak)}});
    for (ModeFiguresCard* const card : m_modes) {
        const auto found = std::ranges::find(report.modes, &card->mode(), &ModeStatistics::mode);
        if (found != report.modes.end())
            card->setFigures(figuresOf(*found));
    }
}

void StatisticsCards::place(const DesignSpace& space, const QRectF& body)
{
    constexpr qreal totalsHeight = 100;
    constexpr qreal gap = 22;
    const QRectF all = body + GamePainter::cardShadow;
    space.place(*this, all);
    const QRectF own = body.translated(-all.topLeft());
    m_totals->place(space, {own.topLeft(), QSizeF(own.width(), totalsHeight)});
    QRectF card = own.adjusted(0, totalsHeight + gap, 0, 0);
    card.setWidth(((own.width() + gap) / static_cast<qreal>(m_modes.size())) - gap);
    for (ModeFiguresCard* const mode : m_modes) {
        mode->place(space, card);
        card.translate(card.width() + gap, 0);
    }
}

} // namespace tercet
