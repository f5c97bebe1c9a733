#include "app/shell/openqueue.h"

#include "app/shell/mainwindow.h"

#include <QApplication>
#include <QFileOpenEvent>

namespace tercet {

OpenQueue::OpenQueue()
{
    qApp->installEventFilter(this);
}

void OpenQueue::serve(MainWindow& window)
{
    m_window = &window;
    openWaitingSoon();
}

void OpenQueue::add(const OpenRequest& request)
{
    m_waiting.push_back(request);
    if (m_window == nullptr)
        return;
    m_window->setWindowState(m_window->windowState() & ~Qt::WindowMinimized);
    QWidget* const dialog = QApplication::activeModalWidget();
    QWidget& front = dialog != nullptr ? *dialog : *m_window;
    front.raise();
    front.activateWindow();
    openWaitingSoon();
}

bool OpenQueue::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FileOpen && watched == qApp)
        add({.files = {static_cast<QFileOpenEvent*>(event)->file()}});
    else if (event->type() == QEvent::WindowUnblocked && !m_waiting.empty())
        openWaitingSoon();
    return false;
}

void OpenQueue::openWaitingSoon()
{
    const auto openWaiting = [this] {
        for (; m_window != nullptr && !m_waiting.empty() && QApplication::activeModalWidget() == nullptr;
             m_waiting.pop_front())
            m_window->importer().open(m_waiting.front());
    };
    QMetaObject::invokeMethod(this, openWaiting, Qt::QueuedConnection);
}

} // namespace tercet
