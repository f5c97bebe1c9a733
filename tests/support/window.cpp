#include "tests/support/window.h"

#include "app/files/qttext.h"
#include "app/scene/boardview.h"
#include "app/scene/stage.h"
#include "app/session/formerlevels.h"
#include "app/session/importer.h"
#include "app/session/session.h"
#include "app/shell/noticebar.h"
#include "app/widgets/gamebutton.h"
#include "core/base/text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>

#include <stdexcept>

namespace tercet::test {
namespace {

QString spriteText(Art art, QPointF place, qreal scale = 1, qreal opacity = 1, qreal rotation = 0)
{
    return toQt(art.name) + QString(" at %1,%2 scale %3 opacity %4 turned %5")
                                .arg(place.x())
                                .arg(place.y())
                                .arg(scale)
                                .arg(opacity)
                                .arg(qRound(rotation * 1000));
}

} // namespace

Window::Window(ModeUis (*modes)()) : m_modes(modes)
{
    launch();
}

Window::~Window() = default;

void Window::launch()
{
    m_profile = std::make_unique<Profile>(path("profile"), ":/levels");
    m_window = std::make_unique<MainWindow>(*m_profile, m_theme, m_sounds, m_modes());
    m_window->resize(1000, 700);
    m_window->show();
    activate();
}

void Window::activate() const
{
    if (QApplication::activeWindow() != &top()) {
        top().activateWindow();
        if (!QTest::qWaitForWindowActive(&top()))
            throw std::runtime_error("the window does not become active");
    }
}

void Window::relaunch(const std::function<void()>& meanwhile)
{
    m_window->quit();
    m_window.reset();
    m_profile.reset();
    if (meanwhile)
        meanwhile();
    launch();
}

QString Window::open(const std::string& text, int level, const QString& name)
{
    writeFile(path(name), QByteArray::fromStdString(text));
    m_window->importer().open(path(name), level);
    QCoreApplication::sendPostedEvents();
    return path(name);
}

void Window::openBundled(const QString& mode, int level) const
{
    m_window->importer().open(sourcePath("levels/" + mode + ".tercet"), level);
    QCoreApplication::sendPostedEvents();
}

void Window::openFormer(const QString& mode, int level) const
{
    const OpenPackPtr journey = m_profile->library().open("bundled-" + mode);
    m_window->session().play(
        findBundled(m_profile->library(), *journey->info().mode, formerLevelsOf(*journey).idAt(level - 1)));
    QCoreApplication::sendPostedEvents();
}

Attempt& Window::attempt() const
{
    if (m_window->session().attempt() == nullptr)
        throw std::runtime_error("no game is open: " + notice().toStdString());
    return *m_window->session().attempt();
}

Stage& Window::stage() const
{
    return m_window->pages().page() == Page::Editor
               ? dynamic_cast<Stage&>(*m_window->pages().boardOnShow()->scene())
               : m_window->pages().playPage().stage();
}

QString Window::moves() const
{
    return toQt(attempt().history().record().moveText());
}

QString Window::notice() const
{
    QCoreApplication::sendPostedEvents();
    return m_window->noticeBar().text();
}

QWidget& Window::top() const
{
    return QApplication::activeModalWidget() != nullptr ? *QApplication::activeModalWidget() : *m_window;
}

void Window::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    activate();
    QTest::keyClick(top().focusWidget() != nullptr ? top().focusWidget() : &top(), key, modifiers);
}

void Window::type(const QString& text) const
{
    activate();
    QTest::keyClicks(top().focusWidget(), text);
}

void Window::arrows(const QString& letters, Qt::KeyboardModifiers modifiers) const
{
    for (const QChar letter : letters)
        key(std::array{Qt::Key_Left, Qt::Key_Up, Qt::Key_Right,
                       Qt::Key_Down}[indexOf(directionOf(letter.toLatin1()).value())],
            modifiers);
}

void Window::click(Cell cell, Qt::MouseButton button) const
{
    const BoardView& view = *m_window->pages().boardOnShow();
    QTest::mouseClick(view.viewport(), button, {}, view.pointOf(centerOf(cell)));
}

void Window::drag(Cell from, Cell to) const
{
    const BoardView& view = *m_window->pages().boardOnShow();
    const QPoint end = view.pointOf(centerOf(to));
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.pointOf(centerOf(from)));
    QTest::mouseMove(view.viewport(), end);
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, end);
}

void Window::wheel(int notches, Qt::KeyboardModifiers modifiers) const
{
    QWidget* const viewport = m_window->pages().playPage().view().viewport();
    const QPoint middle = viewport->rect().center();
    QWheelEvent event(middle, viewport->mapToGlobal(middle), {}, {0, 120 * notches}, {}, modifiers,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(viewport, &event);
}

void Window::press(const QString& text) const
{
    QCoreApplication::sendPostedEvents();
    for (QAbstractButton* const button : top().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() &&
            (button->text().startsWith(text) || button->accessibleName() == text)) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
            QCoreApplication::sendPostedEvents();
            return;
        }
    }
    throw std::runtime_error("there is no button \"" + text.toStdString() +
                             "\" among: " + texts().toStdString());
}

void Window::pressInDrawer(const QString& text) const
{
    m_profile->settings().set(expertToolsSetting, true);
    press(text);
}

void Window::paste(const QString& text) const
{
    QGuiApplication::clipboard()->setText(text);
    key(Qt::Key_V, Qt::ControlModifier);
}

void Window::drop(const QString& path) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = m_window->rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
    QDropEvent event(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &event);
}

void Window::chooseFile(const QString& path) const
{
    auto& dialog = dynamic_cast<QFileDialog&>(top());
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    QMetaObject::invokeMethod(&dialog, "accept");
    QCoreApplication::sendPostedEvents();
}

void Window::waitForDisk() const
{
    m_profile->storage().wait();
    QCoreApplication::sendPostedEvents();
}

void Window::advance(qreal milliseconds) const
{
    stage().animator().advance(milliseconds);
}

void Window::settle() const
{
    while (!stage().animator().idle())
        advance(37);
}

QString Window::texts() const
{
    QStringList found;
    for (const QWidget* const widget : top().findChildren<QWidget*>()) {
        if (widget->isVisible())
            found << widget->property("text").toString() << widget->accessibleName()
                  << widget->accessibleDescription();
    }
    found.removeAll(QString());
    return found.join(" | ");
}

QString Window::badges() const
{
    QStringList found;
    for (const GameButton* const button : top().findChildren<GameButton*>()) {
        if (button->isVisible() && !button->badge().isEmpty())
            found << button->text() << button->badge();
    }
    return found.join(" | ");
}

QString Window::marked(std::string_view art) const
{
    std::vector<Cell> cells;
    for (const PlacedArt& mark : stage().marks()) {
        if (mark.art.name == art)
            cells.push_back(mark.cell);
    }
    std::sort(cells.begin(), cells.end());
    QStringList found;
    for (const Cell cell : cells)
        found.append(toQt(textOf(cell)));
    return found.join(' ');
}

QStringList Window::sprites() const
{
    QStringList found;
    for (const Sprite* const sprite : stage().sprites()) {
        if (sprite->layer() != Sprite::Layer::Text && sprite->isVisible())
            found.append(spriteText(sprite->art(), sprite->position(), sprite->scale(), sprite->opacity(),
                                    sprite->rotation()));
    }
    found.sort();
    return found;
}

QStringList Window::freshSprites() const
{
    QStringList found;
    for (const PlacedArt& piece :
         m_window->services().modes.pictureOf(attempt().level(), attempt().game()).pieces)
        found.append(spriteText(piece.art, centerOf(piece)));
    found.sort();
    return found;
}

} // namespace tercet::test
