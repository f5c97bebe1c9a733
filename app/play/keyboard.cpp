#include "app/play/keyboard.h"

#include "app/play/waylandkeymap.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QKeyEvent>

#include <cstdlib>
#include <memory>
#include <string_view>

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif QT_CONFIG(xcb)
#include <xcb/xcb.h>
#endif

namespace tercet {
namespace {

// The places by their codes, with a space for any other key. A PC's scan codes are Windows's and Linux's.
constexpr std::string_view placesByScanCode = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
constexpr std::string_view placesByMacCode = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";
/// What X11 and Wayland add to a scan code.
constexpr quint32 xkbOffset = 8;
/// Up to here X11's symbols are Unicode's, and the letters are Latin.
constexpr int lastLatin1 = 0xff;
/// How long the system's answer about its layout is taken to hold.
constexpr std::chrono::seconds layoutLifetime{2};

int placeIn(std::string_view places, quint32 code)
{
    return code < places.size() && places[code] != ' ' ? places[code] : 0;
}

/// What the key of each scan code prints, in the system's own codes.
std::vector<char32_t> symbolsByScanCode()
{
    if (QGuiApplication::platformName().startsWith("wayland"))
        return waylandKeysyms(xkbOffset, placesByScanCode.size());
    std::vector<char32_t> printed;
#if defined(Q_OS_WIN)
    for (UINT code = 0; code < placesByScanCode.size(); ++code)
        printed.push_back(MapVirtualKeyW(MapVirtualKeyW(code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR));
#elif QT_CONFIG(xcb)
    const auto* const x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    // The offscreen platform has the interface too, but no connection.
    if (x11 == nullptr || x11->connection() == nullptr)
        return printed;
    const auto request = xcb_get_keyboard_mapping(x11->connection(), xkbOffset, placesByScanCode.size());
    const std::unique_ptr<xcb_get_keyboard_mapping_reply_t, void (*)(void*)> mapping(
        xcb_get_keyboard_mapping_reply(x11->connection(), request, nullptr), std::free);
    for (std::size_t code = 0; mapping && code < placesByScanCode.size(); ++code)
        printed.push_back(
            xcb_get_keyboard_mapping_keysyms(mapping.get())[code * mapping->keysyms_per_keycode]);
#endif
    return printed;
}

/// The same, with 0 where that is not in Latin-1.
std::vector<char32_t> printedByScanCode()
{
    std::vector<char32_t> printed = symbolsByScanCode();
    for (char32_t& character : printed)
        character = character <= lastLatin1 ? character : 0;
    return printed;
}

} // namespace

int PlacedKey::latin() const
{
    const bool isDigit = place >= Qt::Key_0 && place <= Qt::Key_9;
    return place != 0 && (key > lastLatin1 || isDigit) ? place : key;
}

PlacedKey placedKeyOf(const QKeyEvent& event)
{
    return placedKeyOf(event, QGuiApplication::platformName());
}

PlacedKey placedKeyOf(const QKeyEvent& event, const QString& platform)
{
    // A key that has been made an arrow, say, is that and nothing else.
    if (event.key() >= Qt::Key_Escape)
        return {event.key()};
    if (platform == "cocoa")
        return {event.key(), placeIn(placesByMacCode, event.nativeVirtualKey())};
    return {event.key(),
            placeIn(placesByScanCode, event.nativeScanCode() - (platform == "windows" ? 0 : xkbOffset))};
}

std::vector<PlacedKey> presentLayout()
{
    // Buttons name their keys after every move, and each question waits for the display server.
    static std::vector<char32_t> printed;
    static QDeadlineTimer stale;
    if (stale.hasExpired()) {
        printed = printedByScanCode();
        stale.setRemainingTime(layoutLifetime);
    }
    std::vector<PlacedKey> layout;
    for (quint32 code = 0; code < printed.size(); ++code) {
        if (const int place = placeIn(placesByScanCode, code); place != 0)
            layout.push_back(
                {printed[code] != 0 ? static_cast<int>(QChar::toUpper(printed[code])) : place, place});
    }
    return layout;
}

QList<QKeySequence> shortcutsOn(System system, QList<QKeySequence> shortcuts)
{
    for (const Qt::Key key : {Qt::Key_H, Qt::Key_M}) {
        if (const qsizetype taken = shortcuts.indexOf(QKeySequence(Qt::CTRL | key));
            system == System::MacOs && taken >= 0)
            shortcuts[taken] = Qt::META | key;
    }
    return shortcuts;
}

} // namespace tercet
