#include "app/modes/match3/match3ui.h"

#include "app/modes/match3/commands.h"
#include "app/modes/match3/controls.h"
#include "app/modes/match3/drawing.h"
#include "app/modes/match3/goaltext.h"
#include "app/modes/match3/kit.h"
#include "app/modes/match3/lessons.h"
#include "app/play/resulttext.h"
#include "app/scene/collage.h"
#include "core/match3/mode.h"

namespace tercet::match3 {
namespace {

/// Endless has none of the elements that later rules add, and its scores belong to this version.
constexpr int endlessRulesVersion = 1;

class Ui final : public ModeUi {
    Q_DECLARE_TR_FUNCTIONS(Match3)

public:
    [[nodiscard]] const Mode& rules() const override { return mode(); }
    [[nodiscard]] QString name() const override { return tr("Match-3"); }

    [[nodiscard]] Art emblem() const override { return {"gem-0"}; }
    [[nodiscard]] const EditorKit& kit() const override { return editorKit(); }

    [[nodiscard]] std::vector<Art> chestPrizes() const override
    {
        std::vector<Art> prizes;
        std::ranges::transform(boosterKinds, std::back_inserter(prizes), boosterArt);
        return prizes;
    }

    [[nodiscard]] QStringList worlds() const override
    {
        return {"garden", "frost",  "harbour", "cave",   "autumn", "night",   "castle",
                "sky",    "garden", "reef",    "desert", "castle", "harbour", "frost",
                "night",  "reef",   "garden",  "autumn", "sky",    "castle"};
    }

    [[nodiscard]] Cover cover() const override
    {
        return {
            tones::berry,
            {{{"gem-1-row"}, {-68, 4}, 66, -10}, {{"gem-3"}, {68, 4}, 66, 10}, {{"rainbow"}, {0, -2}, 84}}};
    }

    [[nodiscard]] std::vector<HelpLine> help() const override
    {
        return {
            {{{"gem-0"}, {"gem-0"}, {"gem-0"}},
             tr("Swap two neighbours to line up three or more of a kind, and meet the goals before the moves "
                "or the time run out. Each wave of a cascade scores 50% more than the last.")},
            {{{"gem-1-row"}, {"gem-1-column"}},
             tr("Four in a line make a striped gem, which clears a row or a column.")},
            {{{"gem-2-wrapped"}}, tr("An L or a T makes a wrapped gem, which clears all round it.")},
            {{{"rainbow"}},
             tr("Five in a line make a rainbow. Swap it with a gem to clear that colour, or swap any two "
                "specials for more.")},
            {{{"gem-3-flyer"}}, tr("In some levels a square makes a flyer, which seeks a goal.")},
            {{{"ice-1"}, {"ice-2"}, {"chain"}},
             tr("Match on ice to melt it, and through a chain to break it.")},
            {{{"crate-1"}, {"crate-3"}, {"moss"}},
             tr("Match next to a crate or moss to hit it. Moss spreads on every turn that does not hit it.")},
            {{{"item"}}, tr("Bring acorns to the bottom.")},
            {{{"stone"}}, tr("A stone falls and can be swapped. Match next to it to break it.")},
            {{pieceArt({Piece::Kind::Bomb, colorAt(1), 9})},
             tr("A bomb counts down with each swap, and at 0 the game is lost. Clear it like any gem of its "
                "colour.")},
            {{pieceArt({Piece::Kind::Key, colorAt(2)}), pieceArt({Piece::Kind::Lock, noColor, 2})},
             tr("Each key that you clear counts every lock down by one. Nothing else opens a lock.")},
            {{{"icon-geode"}},
             tr("A geode takes two hits for each of its cells. Then it bursts, and hits all round it.")},
            {{{"icon-paint"}}, tr("A match or a special that starts on paint spreads it.")},
            {{{"icon-barrier"}},
             tr("No gem is swapped or falls through a wall. Lines and blasts do cross it.")},
            {{turned({"icon-gravity"}, Direction::Right), {"icon-portal-in"}, {"icon-portal-out"}},
             tr("Gems fall the way that the small arrows point, and from a dark portal to the bright one "
                "with its letter.")},
            {{turned({"icon-belt"}, Direction::Right)},
             tr("A conveyor moves all that is on it by one cell after each swap.")},
            {{{"icon-dispenser"}},
             tr("A dispenser drops what its window shows when there is room. Its number counts the swaps "
                "until the next.")},
            {{{"icon-puzzle"}},
             tr("In a puzzle no new gems come in, and a hint shows the shortest way to win.")},
            {{{"booster-hammer"}, {"booster-swap"}, {"booster-shuffle"}},
             tr("Each new star earns a booster, and each chest holds one of every kind.")},
            {{{"mark-cursor"}},
             tr("Drag a gem, or click it and then its neighbour. With the keys, choose a gem and then a "
                "direction; Shift and a direction does both.")}};
    }

    [[nodiscard]] std::vector<Command> commands(const ModeCommandContext& context) const override
    {
        return modeCommands(context);
    }

    [[nodiscard]] std::vector<SideGame> sideGames() const override
    {
        const auto board = [](Variant variant, int rulesVersion) {
            const Json::Object fields{
                {"colors", 6},
                {"specials", std::vector<std::string>{"striped", "wrapped", "rainbow", "flyer"}},
                {"moves", 30},
                {"goals", Json::List{Json::Object{{"score", 10'000}}}}};
            return mode()
                .check({.about = {variantName(variant).toStdString()},
                        .rows = Rows(8, "????????"),
                        .fields = fields},
                       rulesVersion)
                .value();
        };
        return {{board(endlessPlay, endlessRulesVersion), endlessPlay},
                {board(blitzPlay, hurrahRulesVersion), blitzPlay}};
    }

    [[nodiscard]] QString variantGuidance(Variant variant) const override
    {
        return variant == blitzPlay
                   ? tr("Score all you can in two minutes. The clock starts with your first swap.")
                   : tr("Fill the bar to reach the next level. There is no limit: the flag ends the game and "
                        "keeps your score.");
    }

    [[nodiscard]] Picture picture(const tercet::Game& game) const override
    {
        return pictureOf(gameAs<Game>(game));
    }

    [[nodiscard]] std::vector<Gauge> gauges(const tercet::Game& any,
                                            const std::optional<Best>& best) const override
    {
        const auto& game = gameAs<Game>(any);
        return GoalProgress(game).gauges(game, best);
    }

    [[nodiscard]] QString verdict(const tercet::Game& game) const override
    {
        return verdictOf(gameAs<Game>(game));
    }
    [[nodiscard]] QString rank(const tercet::Game& game) const override { return rankOf(gameAs<Game>(game)); }

    [[nodiscard]] BoardParts mount(const PlayContext& context) const override
    {
        BoardParts parts = makeBoardParts<Presenter, Adviser, Controls>(context);
        auto& adviser = dynamic_cast<Adviser&>(*parts.adviser);
        parts.tutor = std::make_unique<Tutor>(context, syllabus(adviser.boosters()));
        QObject::connect(
            parts.tutor.get(), &Tutor::lessonChanged, &adviser,
            [&adviser, &tutor = *parts.tutor] { adviser.setLessonShown(tutor.lesson().has_value()); });
        return parts;
    }
};

} // namespace

std::unique_ptr<ModeUi> makeUi()
{
    return std::make_unique<Ui>();
}

} // namespace tercet::match3
