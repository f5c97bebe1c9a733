#include "app/play/waylandkeymap.h"

#ifdef __linux__

#include <memory>
#include <string>
#include <string_view>

#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>
#include <xkbcommon/xkbcommon.h>

namespace tercet {
namespace {

template <typename Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

struct Seat {
    Owned<wl_seat> handle{nullptr, wl_seat_destroy};
    bool hasKeyboard = false;
    std::string keymap;
};

/// For an event that does not matter here.
constexpr auto ignored = [](auto... /*arguments*/) {};

void takeCapabilities(void* seat, wl_seat* /*handle*/, std::uint32_t capabilities)
{
    static_cast<Seat*>(seat)->hasKeyboard = (capabilities & WL_SEAT_CAPABILITY_KEYBOARD) != 0;
}

void takeGlobal(void* data, wl_registry* registry, std::uint32_t name, const char* kind,
                std::uint32_t /*version*/)
{
    static constexpr wl_seat_listener listener{takeCapabilities, ignored};
    Seat& seat = *static_cast<Seat*>(data);
    if (seat.handle || std::string_view(kind) != wl_seat_interface.name)
        return;
    seat.handle.reset(static_cast<wl_seat*>(wl_registry_bind(registry, name, &wl_seat_interface, 1)));
    wl_seat_add_listener(seat.handle.get(), &listener, &seat);
}

void takeKeymap(void* seat, wl_keyboard* /*keyboard*/, std::uint32_t format, int file, std::uint32_t size)
{
    void* const text = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    if (text != MAP_FAILED) {
        if (format == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1)
            static_cast<Seat*>(seat)->keymap.assign(static_cast<const char*>(text), size);
        munmap(text, size);
    }
    close(file);
}

std::string fetchKeymap()
{
    static constexpr wl_registry_listener registryListener{takeGlobal, ignored};
    static constexpr wl_keyboard_listener keyboardListener{takeKeymap, ignored, ignored,
                                                           ignored,    ignored, ignored};
    const Owned<wl_display> display(wl_display_connect(nullptr), wl_display_disconnect);
    if (!display)
        return {};
    Seat seat;
    const Owned<wl_registry> registry(wl_display_get_registry(display.get()), wl_registry_destroy);
    wl_registry_add_listener(registry.get(), &registryListener, &seat);
    // The first answer names the seat, and the second says what it has.
    wl_display_roundtrip(display.get());
    wl_display_roundtrip(display.get());
    if (!seat.hasKeyboard)
        return {};
    const Owned<wl_keyboard> keyboard(wl_seat_get_keyboard(seat.handle.get()), wl_keyboard_destroy);
    wl_keyboard_add_listener(keyboard.get(), &keyboardListener, &seat);
    wl_display_roundtrip(display.get());
    return seat.keymap;
}

/// Compiling takes longer than a frame, so the last keymap is kept.
xkb_keymap* compiledKeymap(const std::string& text)
{
    static std::string compiledText;
    static Owned<xkb_keymap> keymap(nullptr, xkb_keymap_unref);
    if (text != compiledText) {
        compiledText = text;
        const Owned<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
        keymap.reset(context && !text.empty()
                         ? xkb_keymap_new_from_string(context.get(), text.c_str(), XKB_KEYMAP_FORMAT_TEXT_V1,
                                                      XKB_KEYMAP_COMPILE_NO_FLAGS)
                         : nullptr);
    }
    return keymap.get();
}

} // namespace

std::vector<char32_t> waylandKeysyms(std::uint32_t first, std::uint32_t count)
{
    std::vector<char32_t> keysyms;
    xkb_keymap* const keymap = compiledKeymap(fetchKeymap());
    for (std::uint32_t code = first; keymap != nullptr && code < first + count; ++code) {
        const xkb_keysym_t* found = nullptr;
        keysyms.push_back(xkb_keymap_key_get_syms_by_level(keymap, code, 0, 0, &found) > 0 ? *found : 0);
    }
    return keysyms;
}

} // namespace tercet

#else

std::vector<char32_t> tercet::waylandKeysyms(std::uint32_t /*first*/, std::uint32_t /*count*/)
{
    return {};
}

#endif
