#include "core/catalog/document.h"

#include "core/base/text.h"
#include "core/catalog/markup.h"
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
        return text.starts_with("[[[") || (text.starts_with('[') && trimmed(text.substr(1)).starts_with('{'));
    const std::string_view inside = trimmed(text.substr(1));
    return inside.empty() || hasAny(inside.substr(0, 1), "\"'}/") ||
           text.find("tercet") != std::string_view::npos;
}

/// A .tercet pack behind a few lines of remarks or of a message, with empty lines in their place.
std::optional<std::string> packBehindWords(std::string_view text)
{
    constexpr int maxLinesAbove = 40;
    constexpr std::size_t maxBytesToVersion = 1000;
    LineReader lines(text);
    for (auto line = lines.next(); line && lines.number() <= maxLinesAbove; line = lines.next()) {
        if (line->starts_with("Comment:"))
            break;
        if (!trimmed(*line).starts_with('{'))
            continue;
        const std::string_view json = text.substr(line->data() - text.data());
        if (json.substr(0, maxBytesToVersion).find("\"tercet\"") == std::string_view::npos ||
            json.find("\"levels\"") == std::string_view::npos)
            break;
        return std::string(lines.number() - 1, '\n')
            .append(json.substr(0, std::max(json.rfind('}') + 1, line->size())));
    }
    return std::nullopt;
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
        if (reader->hasSignature != nullptr || (!hints.legend.empty() && reader->legends == nullptr))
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
    // Rows of cells in brackets may be anybody's JSON.
    if (isJson(trimmed(clean)) && (hints.legend.empty() || clean.find("\"tercet\"") != std::string::npos)) {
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
    if (hints.version > 1) {
        if (std::optional<std::string> json = packBehindWords(clean)) {
            std::string().swap(clean);
            return readPackJson(*json).map(
                [](Pack read) { return Document{Format::Tercet, std::move(read)}; });
        }
        if (hasMarkup(clean))
            clean = withoutMarkup(clean);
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

std::optional<SymbolSurvey> surveySymbols(std::string_view text)
{
    std::string clean = normalized(text);
    if (hasMarkup(clean))
        clean = withoutMarkup(clean);
    for (const PackReader* const reader : allReaders()) {
        if (reader->legends == nullptr)
            continue;
        if (std::vector<FoundSymbol> symbols = reader->legends->survey(clean); !symbols.empty())
            return SymbolSurvey{reader->legends->roles, std::move(symbols)};
    }
    return std::nullopt;
}

std::vector<std::string> gridRuleNames()
{
    std::vector<std::string> names;
    for (const PackReader* const reader : allReaders())
        names.insert(names.end(), reader->ruleNames.begin(), reader->ruleNames.end());
    return names;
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
