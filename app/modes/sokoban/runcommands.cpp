#include "app/modes/sokoban/runcommands.h"

#include "app/files/qttext.h"
#include "app/modes/sokoban/controls.h"
#include "app/session/notices.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "core/sokoban/run.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>

namespace tercet::sokoban {
namespace {

struct RunText {
    Q_DECLARE_TR_FUNCTIONS(Sokoban)
};

/// A run that only walks in a ring fits without end, so a repeat plays about this many moves at most.
constexpr int maxRepeatedMoves = 100'000;
constexpr int maxRunRepeats = 999;

struct Orientation {
    Symmetry symmetry;
    QString name;
};

std::vector<Orientation> runOrientations()
{
    return {{{0, false}, RunText::tr("As recorded")},
            {{1, false}, RunText::tr("Turned right")},
            {{2, false}, RunText::tr("Turned round")},
            {{3, false}, RunText::tr("Turned left")},
            {{0, true}, RunText::tr("Left and right swapped")},
            {{2, true}, RunText::tr("Up and down swapped")},
            {{1, true}, RunText::tr("Mirrored and turned right")},
            {{3, true}, RunText::tr("Mirrored and turned left")}};
}

/// `steps` are in the directions of the screen.
RunFit fitOnScreen(const ModeCommandContext& context, const Moves& steps, int repeats)
{
    return fitRun(gameAs<Game>(context.session.attempt()->game()),
                  turnedRun(steps, context.controls<Controls>().view().inverse()),
                  std::min(repeats, 1 + (maxRepeatedMoves / static_cast<int>(steps.size()))));
}

void toggleRecording(const ModeCommandContext& context)
{
    Adviser& adviser = context.adviser<Adviser>();
    if (!adviser.recorder().isRecording()) {
        adviser.recorder().start();
    } else if (const Moves steps = adviser.recorder().stop(); steps.empty()) {
        context.notices.tell(RunText::tr("No move was recorded."));
    } else if (std::ssize(steps) > RecordedRun::maxLength) {
        context.notices.complain(RunText::tr("A run can have at most %1 moves. This one has %2.")
                                     .arg(numberText(RecordedRun::maxLength), numberText(std::ssize(steps))));
    } else {
        RecordedRun{turnedRun(steps, context.controls<Controls>().view()),
                    context.session.attempt()->history().branch().help}
            .store(context.settings);
        context.notices.tell(RunText::tr("Recorded a run of %n move(s). F7 repeats it.", nullptr,
                                         static_cast<int>(steps.size())));
    }
    emit adviser.changed();
}

/// Empty, and the player is told, if there is none.
std::optional<RecordedRun> runToRepeat(const ModeCommandContext& context)
{
    if (context.adviser<Adviser>().recorder().isRecording())
        toggleRecording(context);
    RecordedRun run = RecordedRun::load(context.settings);
    if (!run.steps.empty())
        return run;
    context.notices.tell(RunText::tr("Record a run first: press F6, make its moves, and press F6 again."));
    return std::nullopt;
}

bool costsCredit(const ModeCommandContext& context, const RecordedRun& run)
{
    return creditFor(run.help) < creditFor(context.session.attempt()->history().branch().help);
}

void repeatRun(const ModeCommandContext& context, const RecordedRun& run, int repeats)
{
    const RunFit fit = fitOnScreen(context, run.steps, repeats);
    if (fit.repeats == 0) {
        context.notices.tell(RunText::tr("The run does not fit here: its move %1 would not do what it did.")
                                 .arg(numberText(fit.failedStep)));
        return;
    }
    if (fit.failedStep > 0)
        context.notices.tell(RunText::tr("The run fitted %n time(s).", nullptr, fit.repeats));
    context.session.attempt()->inheritHelp(run.help);
    context.controls<Controls>().play(fit.moves);
}

void askToRepeat(const ModeCommandContext& context, const RecordedRun& run)
{
    auto* const form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    auto* const way = new QComboBox;
    auto* const times = new QSpinBox;
    QLabel* const preview = makeElidedLabel(TextRole::Muted);
    way->setAccessibleName(RunText::tr("Direction"));
    times->setAccessibleName(RunText::tr("Times"));
    times->setRange(1, maxRunRepeats);
    form->addRow(way->accessibleName(), way);
    form->addRow(times->accessibleName(), times);
    form->addRow(preview);
    if (costsCredit(context, run))
        form->addRow(makeParagraph(
            TextRole::Body,
            RunText::tr("It was recorded in a game that had help, which will count here too.")));

    std::vector<RecordedRun> turned;
    std::optional<int> firstThatFits;
    for (const auto& [symmetry, name] : runOrientations()) {
        turned.push_back({turnedRun(run.steps, symmetry), run.help});
        const RunFit fit = fitOnScreen(context, turned.back().steps, maxRunRepeats);
        if (fit.repeats > 0 && !firstThatFits)
            firstThatFits = way->count();
        way->addItem(fit.repeats == 0 ? RunText::tr("%1 (does not fit)").arg(name)
                                      : RunText::tr("%1 (fits %n time(s))", nullptr, fit.repeats).arg(name));
    }
    const auto showSteps = [=] {
        setPlainText(*preview, toQt(writeLurd(turned[way->currentIndex()].steps, Variant::plain)));
    };
    way->setCurrentIndex(firstThatFits.value_or(0));
    QObject::connect(way, &QComboBox::currentIndexChanged, preview, showSteps);
    showSteps();

    QDialog* const dialog = openDialog(&context.window, RunText::tr("Repeat the Run"), form->parentWidget(),
                                       RunText::tr("Repeat"));
    // The controls go with their game, should another be opened meanwhile.
    QObject::connect(dialog, &QDialog::accepted, &context.controls<Controls>(), [=] {
        // The plain repeat goes on as this one has.
        const RecordedRun& chosen = turned[way->currentIndex()];
        chosen.store(context.settings);
        repeatRun(context, chosen, times->value());
    });
    way->setFocus();
}

} // namespace

std::vector<Command> runCommands(const ModeCommandContext& context)
{
    const auto acceptsMoves = [context] { return context.session.attempt()->acceptsMoves(); };
    const auto repeatOnce = [context] {
        // The dialog warns before a run brings help into a game.
        if (const std::optional<RecordedRun> run = runToRepeat(context))
            costsCredit(context, *run) ? askToRepeat(context, *run) : repeatRun(context, *run, 1);
    };
    const auto repeatAsChosen = [context] {
        if (const std::optional<RecordedRun> run = runToRepeat(context))
            askToRepeat(context, *run);
    };
    return {{.id = "recordRun",
             .text = RunText::tr("Start or Stop Re&cording a Run"),
             .section = MenuSection::ToolsRuns,
             .shortcuts = {Qt::Key_F6},
             .repeats = false,
             .run = [context] { toggleRecording(context); },
             .isEnabled = [context] { return context.session.attempt()->role() == Attempt::Role::Playing; }},
            {.id = "repeatRun",
             .text = RunText::tr("&Repeat the Run"),
             .section = MenuSection::ToolsRuns,
             .shortcuts = {Qt::Key_F7},
             .run = repeatOnce,
             .isEnabled = acceptsMoves},
            {.id = "repeatRunTurned",
             .text = RunText::tr("Repeat It &Turned or Several Times\u2026"),
             .section = MenuSection::ToolsRuns,
             .shortcuts = {Qt::SHIFT | Qt::Key_F7},
             .repeats = false,
             .run = repeatAsChosen,
             .isEnabled = acceptsMoves}};
}

} // namespace tercet::sokoban
