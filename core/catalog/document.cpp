#include "core/catalog/document.h"

#include "core/base/text.h"
#include "core/catalog/modes.h"
#include "core/catalog/packjson.h"
#include "core/catalog/way.h"
#include "core/game/packsize.h"

#include <algorithm>

namespace tercet {
namespace {

constexpr std::string_view packEnding = ".tercet";

bool isJson(std::string_view text)
{
    if (!text.starts_with('{'))
        return text.starts_with("[[[") || text.starts_with("[{");
    const std::string_view inside = trimmed(text.substr(1));
    return inside.empty() || hasAny(inside.substr(0, 1), "\"'}/") ||
           text.find("tercet") != std::string_view::npos;
}

std::vector<const PackReader*> allReaders()
{
    std::vector<const PackReader*> readers;
    for (const ModeDescriptor& mode : modeDescriptors()) {
        for (const PackReader& reader : mode.readers)
            readers.push_back(&reader);
    }
    return readers;
}

Result<Document> documentOf(PackReading reading, const PackReader& reader)
{
    if (!reading.pack)
        return fail(reading.pack.error());
    return Document{Format::OfMode, std::move(*reading.pack), {}, std::move(reading.warnings), &reader};
}

/// Tries the formats that have no signature. The first reader that is sure decides, or else the first that
/// found anything.
Result<Document> readUnsigned(std::string_view text, const ReadHints& hints)
{
    const PackReader* unsure = nullptr;
    for (const PackReader* const reader : allReaders()) {
        if (reader->hasSignature != nullptr)
            continue;
        PackReading reading = reader->read(text, hints);
        if (!reading.pack && reading.pack.error().code == ErrorCode::NoLevels)
            continue;
        if (reading.isSure)
            return documentOf(std::move(reading), *reader);
        if (unsure == nullptr)
            unsure = reader;
    }
    // It reads again, because two readings at once could take twice the memory that is allowed.
    return unsure != nullptr ? documentOf(unsure->read(text, hints), *unsure) : fail(ErrorCode::NoLevels);
}

/// Only one form of the text is held while it is read.
Result<Document> readAnyFormat(std::string text, const ReadHints& hints)
{
    std::string clean = normalized(text);
    if (isJson(trimmed(clean))) {
        const bool differs = std::exchange(clean, {}) != text;
        // A title keeps its no-break spaces, unless a web page has put them between the values too.
        Result<Pack> pack = readPackJson(text);
        if (!pack && pack.error().code == ErrorCode::BadJson && differs) {
            text = normalized(text);
            pack = readPackJson(text);
        }
        return std::move(pack).map([](Pack read) { return Document{Format::Tercet, std::move(read)}; });
    }
    std::string().swap(text);
    for (const PackReader* const reader : allReaders()) {
        if (reader->hasSignature != nullptr && reader->hasSignature(trimmed(clean)))
            return documentOf(reader->read(clean, hints), *reader);
    }
    if (isWay(clean))
        return readWayText(clean).map(
            [](WayText way) { return Document{Format::Way, std::move(way.pack), way.claims}; });
    return readUnsigned(clean, hints);
}

/// The endings of all modes' formats, each once.
std::vector<std::string> allEndings()
{
    std::vector<std::string> endings;
    for (const ModeDescriptor& mode : modeDescriptors()) {
        for (const PackWriter& writer : mode.writers) {
            if (std::ranges::count(endings, writer.ending) == 0)
                endings.emplace_back(writer.ending);
        }
    }
    endings.emplace_back(packEnding);
    return endings;
}

/// Text cannot hold every broken board; one that would not come back as a level must be said.
bool losesLevels(const Pack& pack, const std::string& text, const PackWriter& writer)
{
    // Reading shows too whether the text is taken for another format, but a second large pack would not fit.
    constexpr std::size_t maxBytesToRead = 1U << 20U;
    if (text.size() > maxBytesToRead)
        return writer.countLevels(text) != pack.size();
    const Result<Document> again = readDocument(text);
    return !again || again->pack.mode != pack.mode || again->pack.size() != pack.size();
}

/// Every writer spells out the shorthand in the boards.
Result<void> checkEffortToWrite(const Pack& pack)
{
    Allowance effort(limits::checkingEffort * millionSteps);
    for (const Draft& draft : pack.levels) {
        for (const std::string& row : draft.rows) {
            if (!effort.take(pack.mode->effortToRead(row)))
                return fail(ErrorCode::OutputTooLarge, limits::fileMegabytes);
        }
    }
    return {};
}

Result<std::string> withinFileLimit(std::string text)
{
    if (std::ssize(text) > limits::fileBytes)
        return fail(ErrorCode::OutputTooLarge, limits::fileMegabytes);
    return text;
}

} // namespace

Result<Document> readDocument(std::string_view text, const ReadHints& hints)
{
    return consumeDocument(std::string(text), hints);
}

Result<Document> consumeDocument(std::string text, const ReadHints& hints)
{
    if (text.find('\0') != std::string::npos)
        return fail(ErrorCode::NotText);
    Result<Document> document = readAnyFormat(std::move(text), hints);
    if (document)
        cutLongTexts(document->pack, document->warnings);
    return document;
}

std::vector<std::string> gridRuleNames()
{
    std::vector<std::string> names;
    for (const PackReader* const reader : allReaders())
        names.insert(names.end(), reader->ruleNames.begin(), reader->ruleNames.end());
    return names;
}

std::optional<StoredGame> readBareMoves(std::string_view text, const Mode& mode)
{
    const std::string moves = unquotedLines(normalized(text));
    const std::optional<Variant> variant = mode.recogniseMoves(moves);
    if (!variant)
        return std::nullopt;
    return StoredGame{.moves = moves, .claim = StoredGame::Claim::SavedGame, .variant = *variant};
}

std::vector<StoredGame> findMoves(std::string_view text, const Mode& mode)
{
    const std::string plain = unquotedLines(normalized(text));
    if (const auto find = descriptorOf(mode).findMoves)
        return find(plain);
    std::vector<StoredGame> runs;
    bool inRun = false;
    for (LineReader lines(plain); const std::optional<std::string_view> line = lines.next();) {
        const std::optional<Variant> variant =
            trimmed(*line).empty() ? std::nullopt : mode.recogniseMoves(*line);
        if (variant && !inRun)
            runs.push_back(
                {.claim = StoredGame::Claim::SavedGame, .variant = *variant, .line = lines.number()});
        if (variant)
            runs.back().moves.append(*line).append("\n");
        inRun = variant.has_value();
    }
    return runs;
}

std::vector<std::string> packEndings(const Mode& mode)
{
    std::vector<std::string> endings;
    for (const PackWriter& writer : descriptorOf(mode).writers)
        endings.emplace_back(writer.ending);
    endings.emplace_back(packEnding);
    return endings;
}

Result<std::string> writePack(const Pack& pack, std::string_view ending, Warnings& warnings)
{
    if (const Result<void> affordable = checkEffortToWrite(pack); !affordable)
        return fail(affordable.error());
    if (ending == packEnding)
        return withinFileLimit(writePackJson(pack, limits::fileBytes));
    if (const std::vector<std::string> known = allEndings(); std::ranges::count(known, ending) == 0)
        return fail(ErrorCode::UnknownEnding, join(known, ", "));
    const std::vector<PackWriter>& writers = descriptorOf(*pack.mode).writers;
    const auto writer = std::ranges::find(writers, ending, &PackWriter::ending);
    if (writer == writers.end())
        return fail(ErrorCode::FormatLacksMode, ending, pack.mode->name());

    Result<std::string> text = withinFileLimit(writer->write(pack, ending, warnings));
    if (text && writer->countLevels != nullptr && losesLevels(pack, *text, *writer))
        warnings.push_back(makeError(ErrorCode::FormatGarbles, ending));
    return text;
}

} // namespace tercet
