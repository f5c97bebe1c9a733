#include "app/play/page/levelheading.h"

#include "app/files/qttext.h"
#include "app/play/page/gaugepainting.h"
#include "app/play/resulttext.h"
#include "app/scene/accessibility.h"
#include "app/scene/world.h"
#include "app/session/journey.h"
#include "app/session/session.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/hardmark.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

namespace tercet {

LevelHeading::LevelHeading(const Theme& theme, QWidget* page) : QWidget(page), m_theme(&theme)
{
    setAccessibleRole(*this, QAccessible::Heading);
}

void LevelHeading::showLevel(const Session& session, const QString& modeName, const World& world)
{
    const Attempt& attempt = *session.attempt();
    const LevelTitle title = session.title();
    const bool isOnJourney = session.packLevel().pack && isJourney(*session.packLevel().pack);

    m_title = title.shown();
    m_place = isOnJourney ? world.name() : title.pack;
    if (m_place.isEmpty())
        m_place = session.isTestPlay() ? tr("Test play") : modeName;
    if (title.number > 0 && m_title != LevelTitle{.number = title.number}.shown())
        m_place = tr("%1, level %2").arg(m_place, QString::number(title.number));
    m_author = variantName(attempt.history().variant());
    if (m_author.isEmpty() && !isOnJourney)
        m_author = oneLine(attempt.level().draft().about.author);
    if (m_author == m_title)
        m_author.clear();
    const auto& [pack, index] = session.packLevel();
    m_isHard = pack && pack->pack().levels[index].isHard;

    refresh();
}

void LevelHeading::refresh()
{
    QStringList rest{shownName(m_place), m_isHard ? hardText() : QString(), shownName(m_author),
                     m_award.solved ? spokenText(m_award) : QString()};
    rest.removeAll(QString());
    setAccessibleName(shownName(m_title));
    setAccessibleDescription(rest.join(QStringLiteral(" \u00b7 ")));
    setToolTip(plainToolTip(accessibleName() + '\n' + accessibleDescription()));
    m_rendering = {};
    update();
}

void LevelHeading::setAward(Award award)
{
    if (award.solved == m_award.solved && award.stars == m_award.stars)
        return;
    m_award = award;
    refresh();
}

QPixmap LevelHeading::render() const
{
    QPixmap pixmap(size() * devicePixelRatioF());
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    pixmap.fill(Qt::transparent);
    GamePainter painter(&pixmap, *m_theme, width() / fullSize.width());
    constexpr qreal edge = 4;
    constexpr qreal starSide = 19;
    const qreal room = fullSize.width() - (2 * edge);
    const Lettering small{
        .size = 15, .color = tones::white, .alignment = Qt::AlignLeft, .edge = tones::night};
    painter.text({edge, 4, room, 32}, m_title,
                 {.size = 25,
                  .color = tones::white,
                  .alignment = Qt::AlignLeft,
                  .weight = QFont::Black,
                  .edge = tones::night});
    painter.text({edge, 37, room, 22}, m_place, small);
    qreal left = edge;
    if (m_isHard) {
        paintHardMark(painter, {edge + (hardMarkWidth(painter.unit()) / 2), 72});
        left += hardMarkWidth(painter.unit()) + 6;
    }
    const qreal stars = m_award.solved ? starsWidth(m_award, starSide) + 6 : 0;
    if (m_award.solved)
        paintStars(painter, m_award, {left, 72}, starSide);
    painter.text({left + stars, 61, edge + room - left - stars, 22}, m_author, small);
    return pixmap;
}

void LevelHeading::paintEvent(QPaintEvent* /*event*/)
{
    if (m_rendering.size() != size() * devicePixelRatioF())
        m_rendering = render();
    QPainter(this).drawPixmap(0, 0, m_rendering);
}

} // namespace tercet
