#include "app/pages/sidegamebar.h"

#include "app/play/commands.h"
#include "app/play/modeui.h"
#include "app/play/resulttext.h"
#include "app/session/journey.h"
#include "app/session/session.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/paintedbutton.h"
#include "app/widgets/widgets.h"
#include "core/catalog/modes.h"

#include <QDialog>

namespace tercet {

/// A word on the bar, with a smaller line below it if there is one.
class BarTab final : public PaintedButton {
public:
    BarTab(const Theme& theme, const QString& label, const QString& detail, QWidget* parent)
        : PaintedButton(theme, parent),
          m_label(label),
          m_detail(detail)
    {
        setName(label);
        setAccessibleDescription(detail);
    }

    /// Makes it the tab of the page on show, which leads nowhere.
    void makeCurrent()
    {
        setEnabled(false);
        unsetCursor();
    }

    [[nodiscard]] qreal naturalWidth(qreal unit) const
    {
        return 40 + std::max({84.0, GamePainter::textWidth(m_label, labelLettering(), unit),
                              GamePainter::textWidth(m_detail, detailLettering(), unit)});
    }

protected:
    void paintFace(GamePainter& painter, const QRectF& all) const override
    {
        const QRectF body = all.adjusted(3, 3, -3, -3);
        const qreal radius = body.height() / 2;
        if (!isEnabled())
            painter.box(body, radius, painter.shading(body, tones::plum.mid.lighter(125), tones::plum.mid));
        else if (underMouse())
            painter.box(body, radius, tones::rgb(0xffffff, 40));
        painter.text(body.translated(0, m_detail.isEmpty() ? 0 : -10), m_label, labelLettering());
        painter.text(body.translated(0, 11), m_detail, detailLettering());
        if (showsFocus())
            painter.focusRing(body, radius);
    }

private:
    [[nodiscard]] static Lettering labelLettering() { return {.size = 17, .color = tones::white}; }
    [[nodiscard]] static Lettering detailLettering() { return {.size = 13, .color = tones::gold.light}; }

    QString m_label;
    QString m_detail;
};

SideGameBar::SideGameBar(const Services& services, Session& session, QString firstTab, QWidget* page)
    : QWidget(page),
      m_services(services),
      m_session(&session),
      m_firstTab(std::move(firstTab))
{
    connect(&m_dealing, &Job::stopped, page, &QWidget::unsetCursor);
}

BarTab* SideGameBar::addTab(const QString& label, const QString& detail)
{
    BarTab* const tab = m_tabs.emplace_back(new BarTab(m_services.theme, label, detail, this));
    tab->show();
    return tab;
}

void SideGameBar::showMode(const ModeUi& mode)
{
    // One of them may be in the middle of the click that has led here.
    for (BarTab* const tab : std::exchange(m_tabs, {})) {
        tab->hide();
        tab->deleteLater();
    }
    addTab(m_firstTab, mode.name())->makeCurrent();
    if (const OpenPackPtr more = moreLevelsOf(m_services.profile, mode.rules()))
        connect(addTab(tr("More levels"), tr("%1 of %2 solved")
                                              .arg(progressOn(more, m_services.profile.progress()).solved)
                                              .arg(more->size())),
                &BarTab::clicked, this, [this] { m_services.commands.trigger("moreLevels"); });
    for (const SideGame& game : mode.sideGames()) {
        const std::optional<Best> best = m_services.profile.progress().of(game.level->id(), game.variant).own;
        connect(addTab(variantName(game.variant),
                       best ? tr("Best %1").arg(numberText(best->byMeasure.measured)) : QString()),
                &BarTab::clicked, this, [this, game] { m_session->play(game); });
    }
    if (mode.freePlay())
        connect(addTab(tr("Free play")), &BarTab::clicked, this, [this, &mode] { askForFreePlay(mode); });
    if (solversFor(mode.rules()).generator != nullptr)
        connect(addTab(tr("Random level")), &BarTab::clicked, this,
                [this] { m_services.commands.trigger("randomLevel"); });
    setVisible(m_tabs.size() > 1);
    arrange();
}

void SideGameBar::arrange()
{
    constexpr qreal padding = 4;
    constexpr qreal barHeight = 60;
    const DesignSpace space = DesignSpace::of(*parentWidget());
    qreal left = padding;
    for (BarTab* const tab : m_tabs) {
        const qreal width = tab->naturalWidth(space.unit);
        tab->place(space, {left, padding, width, barHeight - (2 * padding)});
        left += width;
    }
    space.place(*this, {(space.size.width() - left - padding) / 2, space.size.height() - room, left + padding,
                        barHeight});
}

void SideGameBar::paintEvent(QPaintEvent* /*event*/)
{
    const qreal unit = DesignSpace::of(*parentWidget()).unit;
    GamePainter painter(this, m_services.theme, unit);
    const QRectF body = QRectF({}, QSizeF(size()) / unit).adjusted(1, 1, -1, -1);
    painter.glass(body, body.height() / 2);
}

void SideGameBar::hideEvent(QHideEvent* /*event*/)
{
    m_dealing.cancel();
    parentWidget()->unsetCursor();
}

void SideGameBar::askForFreePlay(const ModeUi& mode)
{
    const GameForm form = mode.freePlay()(m_services.profile.settings());
    connect(openDialog(parentWidget(), tr("Free play"), form.widget, tr("Play")), &QDialog::accepted, this,
            [this, take = form.take] {
                parentWidget()->setCursor(Qt::BusyCursor);
                m_dealing.start(std::chrono::minutes(1),
                                [this, make = take()](const Budget& budget) -> Job::Delivery {
                                    return [this, game = make(budget)] { m_session->play(game); };
                                });
            });
}

} // namespace tercet
