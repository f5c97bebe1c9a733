#include "app/session/authors.h"

#include "app/files/languages.h"
#include "app/files/qttext.h"
#include "core/catalog/modes.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace tercet {
namespace {

constexpr QLatin1StringView bareOptimiser("Tercet's optimiser");
constexpr QLatin1StringView optimiserFrom("Tercet's optimiser, from ");

constexpr Phrase solversName = phrase("tercet::Session", "The solver's");
constexpr Phrase pastedName = phrase("Paster", "Pasted");
constexpr Phrase optimisedForMoves = phrase("tercet::SolutionsDialog", "Optimised for moves");

/// In characters: how much of a heading or of notes is searched for names, and how much of a name is kept.
constexpr std::size_t maxSearchedLength = 4000;
constexpr int maxAuthorLength = 100;

QString firstCapture(const QRegularExpression& pattern, const QString& text)
{
    return pattern.match(text).captured(1).trimmed().left(maxAuthorLength);
}

/// As in "Solution 230/97 (YASS 2.86 Optimizer)" or "Solution by Ann".
QString authorInHeading(const QString& heading)
{
    static const QRegularExpression program(R"(\(([^()]+\b(?:solver|optimi[sz]er)[ 0-9.]*)\))",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression byName(R"(\bby (?!moves\b|pushes\b|hand\b)([^()]+))");
    const QString name = firstCapture(program, heading);
    return name.isEmpty() ? firstCapture(byName, heading) : name;
}

} // namespace

QString optimiserAuthor(const QString& source)
{
    if (source.startsWith(bareOptimiser))
        return source;
    return source.isEmpty() ? QString(bareOptimiser) : optimiserFrom + source;
}

QString authorOf(const StoredGame& game, const QString& file)
{
    constexpr auto options = QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption;
    static const QRegularExpression maker(R"(^[ \t]*(?:solver|solved by|player|author)[ \t]*:[ \t]*(\S.*))",
                                          options);
    static const QRegularExpression shortener(R"(^[ \t]*optimi[sz]e(?:r|d by)[ \t]*:[ \t]*(\S.*))", options);
    const auto searched = [](std::string_view text) { return toQt(text.substr(0, maxSearchedLength)); };

    const QString notes = searched(game.notes);
    QStringList names{firstCapture(maker, notes), firstCapture(shortener, notes)};
    names.removeAll(QString());
    names.removeDuplicates();
    if (!names.isEmpty())
        return names.join(" + ");
    const QString name = authorInHeading(searched(game.title));
    return name.isEmpty() ? QFileInfo(file).fileName() : name;
}

QString authorOf(const ScoreEntry& entry, const Claims& claims)
{
    if (entry.origin == ScoreEntry::Origin::Played)
        return entry.player.name;
    if (!claims.player.empty())
        return toQt(claims.player);

    // Without a stored author, the game's name may tell. Those from files are not marked as helped.
    const auto isNamed = [&](Phrase name) { return inEveryLanguage(name).contains(entry.name); };
    if (isNamed(solversName))
        return solverAuthor;
    if (isNamed(optimisedForMoves) || isNamed(entry.measure->optimised))
        return bareOptimiser;
    const QString name = authorInHeading(entry.name.left(maxSearchedLength));
    return name.isEmpty() && entry.help.empty() ? entry.packTitle : name;
}

QString shownAuthor(const QString& author)
{
    if (author == solverAuthor)
        return QCoreApplication::translate("Authors", "Solver");
    if (author == bareOptimiser)
        return QCoreApplication::translate("Authors", "Optimiser");
    if (!author.startsWith(optimiserFrom))
        return author;
    const QString source = author.mid(optimiserFrom.size());
    return source == solverAuthor ? QCoreApplication::translate("Authors", "Optimiser, from the solver")
                                  : QCoreApplication::translate("Authors", "Optimiser, from %1").arg(source);
}

QString optimisedName(const Measure& measure, Metric metric)
{
    return translated(metric == Metric::Measure ? measure.optimised : optimisedForMoves);
}

QString presentName(const ScoreEntry& entry)
{
    std::vector<Phrase> given{solversName, pastedName, optimisedForMoves, entry.measure->optimised};
    for (const Mode* const mode : allModes()) {
        for (const Variant variant : mode->variants())
            given.push_back(variant.traits().plainWinName);
    }
    return retranslated(entry.name, given);
}

} // namespace tercet
