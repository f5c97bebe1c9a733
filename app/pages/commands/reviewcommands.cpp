#include "app/pages/commands/windowcommands.h"

#include "app/pages/dialogs/filedialogs.h"
#include "app/pages/exporter.h"
#include "app/pages/review/reviewpage.h"
#include "app/session/importer.h"
#include "app/storage/profile.h"

namespace tercet {

void WindowCommands::addReviewCommands()
{
    const auto review = [this] {
        Way way = m_session->way();
        if (replay(way.record).wins())
            way.record = asScored(way.record);
        const bool isOwn =
            !isWatching() && !m_session->isTestPlay() && creditFor(way.claims.help) != Credit::None;
        attempt().noteReview();
        m_pages->showReview(
            {way, isOwn ? ReviewSubject::Whose::Own : ReviewSubject::Whose::Other, m_session->packLevel()});
    };
    const auto isReviewable = [this] {
        const History& history = attempt().history();
        const bool isWon = history.game().status() == Status::Won;
        // The clock of a game against it must not stop for a look at the solver.
        return m_session->allowsHints() && (attempt().canRewind() || !attempt().acceptsMoves()) &&
               canReview(attempt().level(), isWon ? scoredAs(history.variant()) : history.variant(),
                         std::span(history.branch().moves)
                             .first(isWatching() ? history.branch().length() : history.cursor()));
    };

    add({.id = "review",
         .text = tr("Re&view the Game"),
         .section = MenuSection::LevelHelp,
         .shortcuts = {Qt::Key_F4},
         .run = review,
         .isEnabled = inGame(isReviewable)});
    add({.id = "practice",
         .text = tr("Pra&ctise My Mistakes"),
         .section = MenuSection::LevelHelp,
         .run = [this] { m_pages->showPractice(); }});
    add({.id = "handIn",
         .text = tr("Hand In My &Games\u2026"),
         .section = MenuSection::GameExport,
         .run = [this] {
             m_session->save();
             Exporter(m_services).handIn(m_window, m_pages->packOnShow());
         }});
    add({.id = "classResults",
         .text = tr("Results of a Class\u2026"),
         .section = MenuSection::GameExport,
         .run = [this] {
             askForFolder(m_window, m_services.profile.settings(),
                          tr("Open the Folder with the Games That Were Handed In"),
                          [this](const QString& folder) { emit m_importer->replaysFound(folder); });
         }});
}

} // namespace tercet
