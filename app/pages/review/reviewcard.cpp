#include "app/pages/review/reviewcard.h"

#include "app/play/page/choicebutton.h"
#include "app/play/page/gaugepainting.h"
#include "app/scene/accessibility.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/paintedbutton.h"

namespace tercet {
namespace {

// In design units, from the corner of the widget.
constexpr QRectF reviewCardRect(12, 6, 520, 504);
constexpr QRectF reviewHeaderRect(12, 6, 520, 68);
constexpr QRectF reviewTextRect(38, 86, 468, 92);
constexpr QRectF reviewListRect(30, 182, 484, 228);
constexpr qreal reviewCaptionHeight = 28;
constexpr qreal reviewRowHeight = 50;
constexpr qreal reviewButtonsTop = 420;

} // namespace

class ReviewCard::RowButton final : public PaintedButton {
public:
    using PaintedButton::PaintedButton;

    void setRow(const CardContent::Row& row, bool isLit)
    {
        m_row = row;
        m_isLit = isLit;
        setName(row.text + ", " + row.note);
        update();
    }
    [[nodiscard]] int decision() const { return m_row.decision; }

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override
    {
        const QRectF body = all.adjusted(2, 2, -2, -2);
        if (m_isLit || underMouse())
            painter.box(body, 14, tones::rgb(m_row.tones.light.rgb(), m_isLit ? 70 : 35),
                        m_isLit ? m_row.tones.mid : QColor());
        if (showsFocus())
            painter.focusRing(body.adjusted(2, 2, -2, -2), 12);
        painter.box(around({body.left() + 26, body.center().y()}, 19, 19), 9.5, m_row.tones.mid,
                    m_row.tones.dark, 1.5);
        painter.text(body.adjusted(48, 0, -160, 0), m_row.text, {.size = 17, .alignment = Qt::AlignLeft});
        painter.text(
            {body.right() - 160, body.top(), 146, body.height()}, m_row.note,
            {.size = 15, .color = tones::softInk, .alignment = Qt::AlignRight, .weight = QFont::Bold});
    }

private:
    CardContent::Row m_row;
    bool m_isLit = false;
};

ReviewCard::ReviewCard(const Theme& theme, QWidget* page)
    : QWidget(page),
      m_theme(&theme),
      m_previous(new GameButton(theme, GameButton::Shape::Disc, tones::blue, {"glyph-back"},
                                tr("The moment before"), this)),
      m_next(new GameButton(theme, GameButton::Shape::Disc, tones::blue, {"glyph-forward"},
                            tr("The next moment"), this)),
      m_secondary(new ChoiceButton(theme, GameButton::Shape::Slab, tones::blue, this)),
      m_primary(new ChoiceButton(theme, GameButton::Shape::Slab, tones::green, this))
{
    setAccessibleRole(*this, QAccessible::Grouping);
    for (RowButton*& row : m_rows) {
        row = new RowButton(theme, this);
        row->setFocusPolicy(Qt::TabFocus);
        connect(row, &RowButton::clicked, this,
                [this, button = row] { emit decisionChosen(button->decision()); });
    }
    connect(m_previous, &GameButton::clicked, this, [this] { emit stepped(-1); });
    connect(m_next, &GameButton::clicked, this, [this] { emit stepped(1); });
}

void ReviewCard::setContent(CardContent content)
{
    const bool hasOtherWords = content.heading != m_content.heading || content.text != m_content.text;
    m_content = std::move(content);
    const std::vector<CardContent::Row>& rows = m_content.rows;
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        m_rows[i]->setVisible(i < rows.size());
        if (i < rows.size())
            m_rows[i]->setRow(rows[i], rows[i].decision == m_content.current);
    }
    m_previous->setVisible(!rows.empty());
    m_next->setVisible(!rows.empty());
    m_previous->setEnabled(!rows.empty() && rows.front().decision < m_content.current);
    m_next->setEnabled(!rows.empty() && rows.back().decision > m_content.current);
    m_secondary->setChoice(m_content.secondary);
    m_primary->setChoice(m_content.primary);
    setAccessibleName(m_content.heading);
    setAccessibleDescription(m_content.text + '\n' + m_content.badge);
    if (hasOtherWords && isVisible())
        announce(*this, accessibleName() + '\n' + accessibleDescription());
    update();
}

void ReviewCard::layOut()
{
    const DesignSpace space{width() / fullSize.width(), fullSize};
    QRectF row(reviewListRect.left(), reviewListRect.top() + reviewCaptionHeight, reviewListRect.width(),
               reviewRowHeight);
    for (RowButton* const button : m_rows) {
        button->place(space, row);
        row.translate(0, reviewRowHeight);
    }
    space.place(*m_previous, {{36, reviewButtonsTop + 6}, GameButton::discSize});
    space.place(*m_next, {{102, reviewButtonsTop + 6}, GameButton::discSize});
    space.place(*m_secondary, {30, reviewButtonsTop + 4, 204, 68});
    space.place(*m_primary, {238, reviewButtonsTop, 278, 76});
}

void ReviewCard::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void ReviewCard::paintBelowText(GamePainter& painter) const
{
    if (!m_content.rows.empty()) {
        painter.text(
            {reviewTextRect.left(), reviewListRect.top(), reviewTextRect.width(), reviewCaptionHeight},
            tr("Moments that mattered").toUpper(),
            {.size = 13, .color = tones::softInk, .alignment = Qt::AlignLeft});
    } else if (!m_content.picture.name.empty()) {
        painter.glow(reviewListRect.center(), 130, tones::rgb(0xffe27a, 170));
        painter.picture(m_content.picture, reviewListRect.center(), 160);
    } else {
        // They stand two to a row.
        const qreal width = (reviewTextRect.width() / 2) - 6;
        std::array<qreal, 2> tops{reviewListRect.top(), reviewListRect.top()};
        for (const Gauge& gauge : m_content.gauges) {
            const std::size_t column = tops[1] < tops[0] ? 1 : 0;
            const QRectF place(column == 0 ? reviewTextRect.left() : reviewTextRect.right() - width,
                               tops[column], width, gaugeHeight(gauge));
            if (place.bottom() <= reviewListRect.bottom())
                paintGauge(painter, gauge, place);
            tops[column] = place.bottom() + 4;
        }
    }
}

void ReviewCard::paintEvent(QPaintEvent* /*event*/)
{
    GamePainter painter(this, *m_theme, width() / fullSize.width());
    painter.card(reviewCardRect);
    painter.header(reviewHeaderRect, m_content.tones);
    QRectF heading = reviewHeaderRect.adjusted(26, 0, -22, -2);
    if (!m_content.badge.isEmpty()) {
        const qreal badge = GamePainter::textWidth(m_content.badge, {.size = 15}, painter.unit()) + 34;
        painter.pill({heading.right() - (badge / 2), heading.center().y()}, m_content.badge,
                     m_content.badgeTones, 15);
        heading.setRight(heading.right() - badge - 8);
    }
    painter.text(heading, m_content.heading,
                 {.size = 27,
                  .color = tones::white,
                  .alignment = Qt::AlignLeft,
                  .weight = QFont::Black,
                  .edge = m_content.tones.dark});
    painter.paragraph(reviewTextRect, m_content.text,
                      {.size = 20, .alignment = Qt::AlignLeft, .weight = QFont::Bold});
    paintBelowText(painter);
}

} // namespace tercet
