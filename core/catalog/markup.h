#pragma once

#include <string>
#include <string_view>

// The markup of forums, web pages and chats: BBCode, HTML and Markdown. Both functions take LF line ends.
namespace tercet {

/// Whether the text is a post, rather than a file whose titles or notes happen to hold a tag.
[[nodiscard]] bool hasMarkup(std::string_view text);

/// The text as a reader of the post sees it. Lines keep their numbers, unless a tag breaks one. The tags of
/// MF8 boards and the brackets of moves stay.
[[nodiscard]] std::string withoutMarkup(std::string_view text);

} // namespace tercet
