#include "app/scene/accessibility.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace tercet {
namespace {

constexpr const char* roleProperty = "accessibleRole";

QAccessibleInterface* makeWidgetWithRole(const QString& /*className*/, QObject* object)
{
    const QVariant role = object->isWidgetType() ? object->property(roleProperty) : QVariant();
    if (!role.isValid())
        return nullptr;
    return new QAccessibleWidget(qobject_cast<QWidget*>(object),
                                 static_cast<QAccessible::Role>(role.toInt()));
}

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void sendAnnouncement(QWidget& window, const QString& text)
{
    QAccessibleAnnouncementEvent event(&window, text);
    QAccessible::updateAccessibility(&event);
}

#else

/// This Qt has no announcements, and passes no alert on to AT-SPI. But Orca reads a notification that
/// appears.
void sendAnnouncement(QWidget& window, const QString& text)
{
    // A reader asks for the words later, so several notifications take turns.
    constexpr int notifications = 8;
    static int turn = 0;
    turn = (turn + 1) % notifications;
    const QString name = QString("notification%1").arg(turn);
    auto* notification = window.findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
    if (notification == nullptr) {
        notification = new QWidget(&window);
        notification->setObjectName(name);
        notification->hide();
        setAccessibleRole(*notification, QAccessible::Notification);
    }
    notification->setAccessibleName(text);
    QAccessibleEvent event(notification, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&event);
}

#endif

} // namespace

void setAccessibleRole(QWidget& widget, QAccessible::Role role)
{
    QAccessible::installFactory(makeWidgetWithRole);
    widget.setProperty(roleProperty, role);
    // Qt may have made the widget's interface already.
    if (QAccessibleInterface* const made = QAccessible::queryAccessibleInterface(&widget);
        made->role() != role)
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(made));
}

void announce(QWidget& source, const QString& text)
{
    const auto send = [&source, text] {
        if (source.isVisible())
            sendAnnouncement(*source.window(), text);
    };
    if (!text.isEmpty())
        QMetaObject::invokeMethod(&source, send, Qt::QueuedConnection);
}

void describeAloud(QWidget& widget, const QString& text)
{
    if (text == widget.accessibleDescription())
        return;
    widget.setAccessibleDescription(text);
    // Only AT-SPI is told of a new description, and an older Qt does not give it the words.
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS) || QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
    if (widget.hasFocus())
        announce(widget, text);
#endif
}

} // namespace tercet
