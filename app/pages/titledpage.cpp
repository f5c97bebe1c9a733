#include "app/pages/titledpage.h"

#include "app/play/commands.h"
#include "app/scene/scenery.h"
#include "app/widgets/gamebutton.h"
#include "app/widgets/gamepainter.h"

#include <QShowEvent>

namespace tercet {
namespace {

constexpr Lettering pageTitleLettering{.size = 36,
                                       .color = tones::white,
                                       .alignment = Qt::AlignLeft,
                                       .weight = QFont::Black,
                                       .edge = tones::night};
/// From the left edge of the body: past the back button.
constexpr qreal pageTitleIndent = 72;

} // namespace

TitledPage::TitledPage(const Services& services, const QString& title, QString world)
    : m_services(services),
      m_title(title),
      m_world(std::move(world)),
      m_back(new GameButton(services.theme, GameButton::Shape::Disc, tones::plum, {"glyph-back"}, tr("Back"),
                            this))
{
    setAccessibleName(title);
    services.commands.bind(*m_back, "leave");
}

TitledPage::Frame TitledPage::frame() const
{
    constexpr QSizeF bodySize(1200, 650);
    constexpr qreal bodyTop = 94;
    const DesignSpace space = DesignSpace::of(*this);
    const QSizeF spare = (space.size - DesignSpace::least) / 2;
    const QRectF body({(space.size.width() - bodySize.width()) / 2, spare.height() + bodyTop}, bodySize);
    QRectF bar(body.left(), body.top() - 72, body.width(), 52);
    bar.setLeft(bar.left() + pageTitleIndent +
                GamePainter::textWidth(m_title, pageTitleLettering, space.unit) + 24);
    return {space, bar, body};
}

void TitledPage::paintEvent(QPaintEvent* /*event*/)
{
    const Frame places = frame();
    GamePainter painter(this, m_services.theme, places.space.unit);
    painter.text({QPointF(places.body.left() + pageTitleIndent, places.bar.top()), places.bar.bottomLeft()},
                 m_title, pageTitleLettering);
    paintBody(painter, places);
}

void TitledPage::resizeEvent(QResizeEvent* /*event*/)
{
    const Frame places = frame();
    places.space.place(*m_back, {places.body.topLeft() - QPointF(6, 78), GameButton::discSize});
    layOut(places);
}

void TitledPage::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    m_services.scenery.show(worldNamed(m_world));
    enter();
}

} // namespace tercet
