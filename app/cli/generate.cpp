#include "app/cli/output.h"
#include "app/files/platform.h"
#include "app/files/qttext.h"
#include "core/catalog/modes.h"

#include <QFileInfo>

#include <iostream>

namespace tercet::cli {

Exit generate(const Call& call)
{
    const Result<const Mode*> mode = modeNamed(call.mode);
    if (!mode)
        return refuse(mode.error());
    if (solversFor(**mode).generator == nullptr)
        return refuse(makeError(ErrorCode::CommandLacksMode, "generate", call.mode));
    // A name that cannot be used is refused before the work, not after it.
    Warnings ignored;
    if (const auto trial =
            writePack({*mode}, '.' + QFileInfo(call.out).suffix().toLower().toStdString(), ignored);
        !trial)
        return refuse(trial.error().at(placeOfFile(call.out)));

    const Order order{call.difficulty, call.seed.value_or(defaultSeed), call.count};
    std::int64_t done = 0;
    Budget budget{.threads = call.threads};
    if (stderrIsTerminal())
        budget.onProgress = [&](std::int64_t more) {
            std::cerr << (done += more) << " of " << order.count << '\r' << std::flush;
        };
    Pack pack = generatePack(**mode, order, budget);

    const std::string name = std::string(difficultyNames[static_cast<int>(order.difficulty)]) + ' ' +
                             std::to_string(static_cast<std::uint32_t>(order.seed));
    pack.about.title = "Generated, " + name;
    for (int index = 0; index < pack.size(); ++index)
        pack.levels[index].about.title = "Random " + name + '-' + std::to_string(index + 1);
    const Exit written = writeAndList(call, pack);
    return pack.size() == order.count
               ? written
               : std::max(written, refuse(makeError(ErrorCode::TooFewLevels, pack.size()), Exit::No));
}

} // namespace tercet::cli
