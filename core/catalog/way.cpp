#include "core/catalog/way.h"

#include "core/base/text.h"
#include "core/catalog/modes.h"

#include <algorithm>
#include <limits>
#include <map>

namespace tercet {
namespace {

constexpr int wayFormatVersion = 1;
constexpr std::string_view signature = "Tercet replay:";
constexpr std::string_view fieldPrefix = "Level ";
constexpr std::string_view solutionHeading = "Solution";
constexpr std::string_view savedGameHeading = "Saved game";
constexpr std::size_t lineWidth = 70;
/// No mode has taller boards. One row more is kept, so that the mode refuses the level by its own limit.
constexpr int maxRows = 256;

/// Text that a plain line would change is written as a JSON string.
std::string encoded(const std::string& text)
{
    const bool plain = text == trimmed(text) && text == printable(text) && text == normalized(text) &&
                       !text.starts_with('"');
    if (plain)
        return text;
    std::string json = writeJson(text);
    for (const auto& [blank, escape] : {std::pair{"\u00a0", "\\u00a0"},
                                        {"\u2007", "\\u2007"},
                                        {"\u202f", "\\u202f"},
                                        {"\u200b", "\\u200b"},
                                        {"\ufeff", "\\ufeff"}}) {
        for (std::size_t at = json.find(blank); at != std::string::npos; at = json.find(blank, at))
            json.replace(at, std::string_view(blank).size(), escape);
    }
    return json;
}

std::string decoded(std::string_view text)
{
    if (text.starts_with('"')) {
        if (const Result<Json> json = parseJson(text); json && json->as<std::string>() != nullptr)
            return *json->as<std::string>();
    }
    return std::string(text);
}

/// The parts of a .way, before any is understood.
struct Sections {
    struct Value {
        std::string text;
        int line = 0;
    };

    std::map<std::string, Value, std::less<>> keys;
    std::vector<std::pair<std::string, Value>> fields;
    Rows rows;
    int rowsLine = 0;
    StoredGame game;
    Allowance memory{std::int64_t{limits::levelMegabytes} << 20};

    [[nodiscard]] std::string text(std::string_view key) const
    {
        const auto found = keys.find(key);
        return found == keys.end() ? std::string() : decoded(found->second.text);
    }

    [[nodiscard]] Place placeOf(std::string_view key) const
    {
        const auto found = keys.find(key);
        return {.line = found == keys.end() ? 0 : found->second.line};
    }

    [[nodiscard]] Result<std::int64_t> number(std::string_view key, std::int64_t min) const
    {
        constexpr std::int64_t max = std::numeric_limits<std::uint32_t>::max();
        if (!keys.contains(key))
            return fail(ErrorCode::MissingKey, key);
        const std::optional<std::int64_t> value = toInteger(text(key));
        if (!value || *value < min || *value > max)
            return fail(makeError(ErrorCode::NeedsNumber, min, max).at({.key = std::string(key)}),
                        placeOf(key));
        return *value;
    }
};

/// Moves the reader past the signature, and returns what follows it on its line. A greeting may
/// stand above it, but not so much text that this could be a collection that quotes a replay.
std::optional<std::string_view> findSignature(LineReader& lines)
{
    constexpr int maxLinesAbove = 20;
    for (auto raw = lines.next(); raw && lines.number() <= maxLinesAbove; raw = lines.next()) {
        const std::string_view line = trimmed(unquoted(*raw));
        if (line.starts_with(signature))
            return trimmed(line.substr(signature.size()));
        if (line.starts_with("Comment:"))
            break;
    }
    return std::nullopt;
}

Result<void> readHead(LineReader& lines, Sections& sections)
{
    // A key is kept in a map, and its value is copied when it is understood.
    constexpr std::int64_t bytesPerKey = 256;
    while (const std::optional<std::string_view> raw = lines.next()) {
        const std::string_view line = trimmed(unquoted(*raw));
        if (line == solutionHeading || line == savedGameHeading) {
            if (line == savedGameHeading)
                sections.game.claim = StoredGame::Claim::SavedGame;
            sections.game.line = lines.number() + 1;
            return {};
        }
        if (line.starts_with(';'))
            continue;
        const std::size_t colon = line.find(':');
        if (colon != std::string_view::npos) {
            if (!sections.memory.take(bytesPerKey + (2 * std::ssize(line))))
                return fail(makeError(ErrorCode::LevelTooLarge, limits::levelMegabytes),
                            {.line = lines.number()});
            const std::string key(line.substr(0, colon));
            const Sections::Value value{std::string(trimmed(line.substr(colon + 1))), lines.number()};
            if (!sections.keys.emplace(key, value).second)
                return fail(makeError(ErrorCode::RepeatedKey, excerpt(key)), {.line = lines.number()});
            if (key.starts_with(fieldPrefix))
                sections.fields.emplace_back(key.substr(fieldPrefix.size()), value);
        } else if (!line.empty() && std::ssize(sections.rows) <= maxRows) {
            sections.rowsLine = sections.rows.empty() ? lines.number() : sections.rowsLine;
            sections.rows.emplace_back(trimmedRight(unquoted(*raw)));
        }
    }
    return fail(makeError(ErrorCode::MissingKey, solutionHeading), {.line = lines.number()});
}

Result<Sections> readSections(std::string_view text)
{
    LineReader lines(text);
    const std::optional<std::string_view> versionText = findSignature(lines);
    if (!versionText)
        return fail(ErrorCode::MissingKey, signature);
    const std::optional<std::int64_t> version = toInteger(*versionText);
    if (!version || *version < 1)
        return fail(makeError(ErrorCode::NeedsNumber, 1, wayFormatVersion), {.line = lines.number()});
    if (*version > wayFormatVersion)
        return fail(makeError(ErrorCode::NewerFormat, *version, wayFormatVersion), {.line = lines.number()});

    Sections sections;
    if (const Result<void> head = readHead(lines, sections); !head)
        return fail(head.error());
    while (const std::optional<std::string_view> line = lines.next()) {
        sections.game.moves += trimmed(unquoted(*line));
        sections.game.moves += '\n';
    }

    std::size_t indent = std::string::npos;
    for (const std::string& row : sections.rows)
        indent = std::min(indent, row.find_first_not_of(" \t"));
    for (std::string& row : sections.rows)
        row.erase(0, indent);
    return sections;
}

Result<Draft> readDraft(const Mode& mode, Sections& sections)
{
    Draft draft{.about = {sections.text("Title"), sections.text("Author")},
                .guidance = sections.text("Guidance"),
                .rows = std::move(sections.rows),
                .line = sections.rowsLine};
    draft.games.push_back(std::move(sections.game));
    for (const auto& [key, value] : sections.fields) {
        // These are no mode's keys, and would stand twice once the level is written into a pack.
        constexpr std::array<std::string_view, 7> common{"title", "author",    "notes", "guidance",
                                                         "tiles", "solutions", "saves"};
        if (std::ranges::count(common, key) > 0)
            return fail(makeError(ErrorCode::UnknownKey, std::string(fieldPrefix) + key),
                        {.line = value.line});
        Result<Json> json = parseJson(value.text, sections.memory);
        if (sections.memory.isSpent())
            json = fail(ErrorCode::LevelTooLarge, limits::levelMegabytes);
        if (!json) {
            json.error().place.line = value.line;
            return fail(json.error());
        }
        draft.fields.emplace_back(key, std::move(*json));
    }

    StoredGame& game = draft.games.front();
    if (sections.keys.contains("Variant")) {
        const Result<Variant> variant = variantNamed(mode, sections.text("Variant"));
        if (!variant)
            return fail(variant.error(), sections.placeOf("Variant"));
        game.variant = *variant;
    }
    if (mode.usesSeed(game.variant)) {
        const Result<std::int64_t> seed = sections.number("Seed", 0);
        if (!seed)
            return fail(seed.error());
        game.seed = Seed{static_cast<std::uint32_t>(*seed)};
    }
    return draft;
}

} // namespace

bool isWay(std::string_view text)
{
    LineReader lines(text);
    return findSignature(lines).has_value();
}

Result<WayText> readWayText(std::string_view text)
{
    Result<Sections> sections = readSections(text);
    if (!sections)
        return fail(sections.error());
    if (!sections->keys.contains("Mode"))
        return fail(ErrorCode::MissingKey, "Mode");
    const Result<const Mode*> mode = modeNamed(sections->text("Mode"));
    if (!mode)
        return fail(mode.error(), sections->placeOf("Mode"));
    const Result<int> rules = sections->number("Rules version", 1).and_then([&](std::int64_t version) {
        return knownRulesVersion(**mode, version);
    });
    if (!rules)
        return fail(rules.error(), sections->placeOf("Rules version"));
    Result<Draft> draft = readDraft(**mode, *sections);
    if (!draft)
        return fail(draft.error());
    Pack pack{.mode = *mode, .rulesVersion = *rules};
    pack.levels.push_back(std::move(*draft));
    return WayText{std::move(pack),
                   {sections->text("Player"), sections->text("Date"),
                    HelpSet::fromText(sections->text("Help")), sections->text("Player id")}};
}

Result<Way> checkWay(const WayText& way, Effort maxEffort)
{
    const Result<LevelPtr> level = checkLevel(way.pack, 0);
    if (!level)
        return fail(level.error());
    ImportedGame imported =
        importGame(*level, way.pack.levels.front().games.front(), AfterWin::Refuse, maxEffort);
    if (imported.replayed.error)
        return fail(*imported.replayed.error);
    return Way{std::move(imported.replayed.record), way.claims};
}

Result<Way> readWay(std::string_view text)
{
    return readWayText(normalized(text)).and_then([](const WayText& way) { return checkWay(way); });
}

std::string writeWay(const Record& record, const Claims& claims)
{
    const Level& level = *record.level;
    const Draft& draft = level.draft();
    std::string text = std::string(signature) + ' ' + std::to_string(wayFormatVersion) + '\n';
    const auto add = [&](std::string_view key, const std::string& value) {
        if (!value.empty())
            text.append(key).append(": ").append(value).append("\n");
    };
    add("Mode", std::string(level.mode().name()));
    add("Rules version", std::to_string(level.rulesVersion()));
    add("Variant", std::string(nameOf(record.variant)));
    add("Seed", std::to_string(static_cast<std::uint32_t>(record.seed)));
    add("Player", encoded(claims.player));
    add("Player id", encoded(claims.playerId));
    add("Date", encoded(claims.date));
    add("Help", claims.help.text());

    // SOK readers take these lines as a board with notes. Floor is "-", which a message cannot squeeze.
    // Some take the last line above it for its title, whatever that says.
    text += "\n; " + (draft.about.title.empty() ? "Tercet replay" : encoded(draft.about.title)) + '\n';
    for (std::string row : draft.rows) {
        std::ranges::replace(row, ' ', '-');
        text.append(row.empty() ? "-" : row).append("\n");
    }
    add("Title", encoded(draft.about.title));
    add("Author", encoded(draft.about.author));
    add("Guidance", encoded(draft.guidance));
    for (const auto& [key, value] : draft.fields)
        add(std::string(fieldPrefix) + key, writeJson(value));

    text.append("\n").append(replay(record).wins() ? solutionHeading : savedGameHeading).append("\n");
    return text + wrapped(record.moveText(), lineWidth) + '\n';
}

} // namespace tercet
