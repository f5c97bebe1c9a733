#include "app/pages/awards/medalcase.h"

#include "app/pages/awards/medal.h"
#include "app/play/modeuis.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/paintedbutton.h"
#include "app/widgets/widgets.h"

namespace tercet {

/// The medals of a case exclude each other, so the arrow keys move among them and Tab leaves them.
class MedalButton final : public PaintedButton {
public:
    MedalButton(const Theme& theme, QWidget* parent) : PaintedButton(theme, parent)
    {
        setCheckable(true);
        setAutoExclusive(true);
        setFocusPolicy(Qt::StrongFocus);
    }

    [[nodiscard]] const AchievementProgress& progress() const { return m_progress; }

    void setProgress(const AchievementProgress& progress)
    {
        m_progress = progress;
        const QString task = AchievementText::task(*progress.achievement);
        setName(AchievementText::title(*progress.achievement));
        setToolTip(plainToolTip(task));
        setAccessibleDescription(task + '\n' + AchievementText::standing(progress));
        update();
    }

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override
    {
        const QRectF body = all.adjusted(3, 3, -3, -3);
        if (isChecked() || underMouse()) {
            painter.setOpacity(isChecked() ? 1 : 0.5);
            painter.hollow(body);
            painter.setOpacity(1);
        }
        paintMedal(painter, m_progress, {body.center().x(), body.top() + 45}, 84);
        painter.paragraph(body.adjusted(3, 81, -3, 1), AchievementText::title(*m_progress.achievement),
                          {.size = 16,
                           .color = m_progress.isEarned() ? tones::ink : tones::softInk,
                           .weight = m_progress.isEarned() ? QFont::ExtraBold : QFont::DemiBold});
        if (showsFocus())
            painter.focusRing(body, 16);
    }

private:
    AchievementProgress m_progress;
};

MedalCase::MedalCase(const Services& services, QWidget* parent) : QWidget(parent), m_services(services) {}

void MedalCase::setAchievements(const std::vector<AchievementProgress>& achievements)
{
    for (std::size_t index = 0; index < achievements.size(); ++index) {
        if (index == m_medals.size())
            addMedal(achievements[index]);
        else
            m_medals[index]->setProgress(achievements[index]);
    }
    if (m_chosen == nullptr && !achievements.empty()) {
        const auto newest = std::ranges::max_element(achievements, {}, &AchievementProgress::date);
        m_medals[newest - achievements.begin()]->setChecked(true);
        placeMedals();
    }
    update();
}

void MedalCase::addMedal(const AchievementProgress& progress)
{
    auto* const medal = m_medals.emplace_back(new MedalButton(m_services.theme, this));
    medal->setProgress(progress);
    medal->show();
    connect(medal, &MedalButton::toggled, this, [this, medal](bool isChosen) {
        if (isChosen) {
            m_chosen = medal;
            update(m_space.pixels(m_details));
        }
    });
}

void MedalCase::focusChosen()
{
    if (m_chosen != nullptr)
        m_chosen->setFocus(Qt::TabFocusReason);
}

void MedalCase::place(const DesignSpace& space, const QRectF& body)
{
    constexpr qreal detailsHeight = 88;
    constexpr qreal gap = 18;
    const QRectF all = body + GamePainter::cardShadow;
    space.place(*this, all);
    m_space = space;
    const QRectF own = body.translated(-all.topLeft());
    m_grid = own.adjusted(0, 0, 0, -detailsHeight - gap);
    m_details = own.adjusted(0, own.height() - detailsHeight, 0, 0);
    placeMedals();
}

void MedalCase::placeMedals()
{
    constexpr int rows = 4;
    const int count = static_cast<int>(m_medals.size());
    const int columns = std::max(1, (count + rows - 1) / rows);
    const QRectF room = m_grid.adjusted(12, 8, -12, -8);
    const QSizeF cell(room.width() / columns, room.height() / rows);
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const QPointF offset((index % columns) * cell.width(), row * cell.height());
        m_medals[index]->place(m_space, {room.topLeft() + offset, cell});
    }
}

void MedalCase::paintEvent(QPaintEvent* /*event*/)
{
    GamePainter painter(this, m_services.theme, m_space.unit);
    painter.card(m_grid);
    painter.card(m_details);
    if (m_chosen != nullptr)
        paintDetails(painter, m_chosen->progress());
}

void MedalCase::paintDetails(GamePainter& painter, const AchievementProgress& progress) const
{
    constexpr qreal standingWidth = 330;
    const Achievement& achievement = *progress.achievement;
    paintMedal(painter, progress, {m_details.left() + 54, m_details.center().y()}, 76);
    const QRectF line(m_details.left() + 106, m_details.top() + 13, m_details.width() - standingWidth - 150,
                      32);
    painter.text(line, AchievementText::title(achievement),
                 {.size = 25, .alignment = Qt::AlignLeft, .weight = QFont::Black});
    painter.text(
        line.translated(0, 31), AchievementText::task(achievement),
        {.size = 19, .color = tones::softInk, .alignment = Qt::AlignLeft, .weight = QFont::DemiBold});

    const QRectF side(m_details.right() - standingWidth - 26, line.top(), standingWidth, 28);
    QString kind = AchievementText::metal(achievement.medal);
    if (progress.mode != nullptr)
        kind.prepend(m_services.modes.of(*progress.mode).name() + QStringLiteral(" \u00b7 "));
    painter.caption(side, kind);
    const QRectF meter = side.translated(0, 31);
    if (progress.isEarned()) {
        painter.pill(meter.center(), AchievementText::standing(progress), tones::gold, 16, standingWidth);
    } else {
        painter.bar(meter, progress.share(), {tones::cream.light, tones::plum.light, tones::plum.mid});
        painter.text(meter, AchievementText::standing(progress), {.size = 16});
    }
}

} // namespace tercet
