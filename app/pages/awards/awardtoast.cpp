#include "app/pages/awards/awardtoast.h"

#include "app/pages/awards/medal.h"
#include "app/pages/pagestack.h"
#include "app/scene/accessibility.h"
#include "app/scene/scenery.h"
#include "app/session/awards/awards.h"
#include "app/sound/soundplayer.h"
#include "app/storage/profile.h"
#include "app/widgets/designspace.h"
#include "app/widgets/gamepainter.h"

#include <QEvent>

namespace tercet {
namespace {

constexpr QRectF toastCard(GamePainter::cardShadow.left(), GamePainter::cardShadow.top(), 384, 116);
constexpr int toastSlideMilliseconds = 320;
constexpr std::chrono::milliseconds toastStay{4500};
/// More than these at once are told of together.
constexpr int maxToastsInARow = 3;

} // namespace

AwardToast::AwardToast(const Services& services, PageStack& pages)
    : QWidget(pages.parentWidget()),
      m_services(services),
      m_pages(&pages)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleRole(*this, QAccessible::StaticText);
    hide();
    m_slide.setStartValue(0.0);
    m_slide.setEndValue(1.0);
    m_slide.setDuration(toastSlideMilliseconds);
    m_slide.setEasingCurve(QEasingCurve::OutBack);
    m_stay.setSingleShot(true);
    m_stay.setInterval(toastStay);
    connect(&m_slide, &QVariantAnimation::valueChanged, this, &AwardToast::follow);
    connect(&m_slide, &QVariantAnimation::finished, this, &AwardToast::finishSlide);
    connect(&m_stay, &QTimer::timeout, this, [this] { slide(QAbstractAnimation::Backward); });
    connect(&services.awards, &Awards::earned, this, &AwardToast::add);
    connect(&services.profile, &Profile::playerSwitched, this, &AwardToast::clear);
    connect(&pages, &PageStack::pageShown, this, [this] {
        if (m_pages->page() == Page::Awards)
            clear();
    });
    pages.installEventFilter(this);
}

void AwardToast::clear()
{
    m_slide.stop();
    m_stay.stop();
    m_news.clear();
    hide();
}

void AwardToast::add(const std::vector<AchievementProgress>& earned)
{
    if (m_pages->page() == Page::Awards)
        return;
    const bool isIdle = m_news.empty();
    if (std::ssize(earned) > maxToastsInARow) {
        const auto metal = [](const AchievementProgress& progress) { return progress.achievement->medal; };
        m_news.push_back({std::ranges::max(earned, {}, metal), static_cast<int>(earned.size())});
    } else {
        for (const AchievementProgress& progress : earned)
            m_news.push_back({progress});
    }
    if (isIdle)
        showFirst();
}

void AwardToast::showFirst()
{
    setVisible(!m_news.empty());
    if (m_news.empty())
        return;
    setAccessibleName(heading() + ": " + title());
    setAccessibleDescription(detail());
    announce(*this, accessibleName() + '\n' + accessibleDescription());
    m_services.sounds.play(Sound::Achievement);
    raise();
    update();
    slide(QAbstractAnimation::Forward);
    follow();
}

void AwardToast::slide(QAbstractAnimation::Direction direction)
{
    m_slide.setDirection(direction);
    if (m_services.scenery.reducesMotion()) {
        finishSlide();
        return;
    }
    m_slide.start();
}

void AwardToast::finishSlide()
{
    if (m_slide.direction() == QAbstractAnimation::Forward) {
        m_stay.start();
        follow();
        return;
    }
    m_news.pop_front();
    showFirst();
}

void AwardToast::follow()
{
    const DesignSpace space = DesignSpace::of(*m_pages);
    const QSizeF size = (toastCard + GamePainter::cardShadow).size();
    const qreal share = m_stay.isActive() ? 1 : m_slide.currentValue().toReal();
    const QPointF corner(((size.width() + 6) * share) - size.width(), space.size.height() - size.height());
    setGeometry(space.pixels({corner, size}).translated(m_pages->pos()));
}

bool AwardToast::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && !isHidden())
        follow();
    return false;
}

QString AwardToast::heading() const
{
    return m_news.front().count > 1 ? tr("Well played") : tr("New achievement");
}

QString AwardToast::title() const
{
    const auto& [shown, count] = m_news.front();
    return count > 1 ? tr("%n achievement(s)", nullptr, count) : AchievementText::title(*shown.achievement);
}

QString AwardToast::detail() const
{
    const auto& [shown, count] = m_news.front();
    return count > 1 ? tr("Find them under Awards.") : AchievementText::task(*shown.achievement);
}

void AwardToast::paintEvent(QPaintEvent* /*event*/)
{
    if (m_news.empty())
        return;
    GamePainter painter(this, m_services.theme, DesignSpace::of(*m_pages).unit);
    painter.card(toastCard);
    painter.box(toastCard, 24, Qt::NoBrush, tones::gold.mid, 4);
    const QPointF medal(toastCard.left() + 58, toastCard.center().y());
    painter.glow(medal, 56, tones::gold.mid);
    paintMedal(painter, m_news.front().shown, medal, 92);
    const QRectF line(toastCard.left() + 112, toastCard.top() + 10, toastCard.width() - 124, 24);
    painter.text(
        line, heading().toUpper(),
        {.size = 14, .color = tones::berry.dark, .alignment = Qt::AlignLeft, .weight = QFont::Black});
    painter.text(line.translated(0, 26), title(),
                 {.size = 24, .alignment = Qt::AlignLeft, .weight = QFont::Black});
    painter.paragraph(
        {line.left(), line.top() + 52, line.width(), 46}, detail(),
        {.size = 16, .color = tones::softInk, .alignment = Qt::AlignLeft, .weight = QFont::DemiBold});
}

} // namespace tercet
