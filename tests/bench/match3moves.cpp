// Plays random whole moves on a plain 9x9 board, and prints the moves per CPU-second and the score. It uses
// only what every release has, so that match3moves.sh can link it to the core of another commit.
#include "core/match3/game.h"
#include "core/match3/mode.h"

#include <cstdio>
#include <ctime>

using namespace tercet;

int main()
{
    constexpr int moves = 300'000;
    Draft draft;
    draft.rows.assign(9, "?????????");
    draft.fields = {
        {"colors", 6}, {"moves", moves}, {"goals", Json::List{Json::Object{{"score", 1'000'000'000'000}}}}};
    const LevelPtr level = match3::mode().check(draft, 1).value();
    auto game =
        dynamic_cast<const match3::Game&>(*level->start(defaultSeed, match3::mode().variants().front()));
    Random random(defaultSeed);
    const std::clock_t start = std::clock();
    for (int i = 0; i < moves; ++i) {
        const Moves legal = game.legalMoves();
        game.play(legal.at(random.below(static_cast<int>(legal.size())))).value();
    }
    std::printf("%.0f %s\n", double{moves} * CLOCKS_PER_SEC / static_cast<double>(std::clock() - start),
                std::to_string(game.tally().score).c_str());
}
