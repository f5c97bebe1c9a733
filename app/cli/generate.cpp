#include "app/cli/output.h"
#include "app/files/qttext.h"
#include "app/files/terminal.h"
#include "core/catalog/modes.h"

#include <QFileInfo>

#include <iostream>

namespace tercet::cli {

Exit generate(const Arguments& arguments)
{
    const Result<const Mode*> mode = modeNamed(arguments.mode);
    if (!mode)
        return refuse(mode.error());
    if (solversFor(**mode).generator == nullptr)
        return refuse(makeError(ErrorCode::CommandLacksMode, "generate", arguments.mode));
    // A name that cannot be used is refused before the work, not after it.
    Warnings ignored;
    if (const auto trial =
            writePack({*mode}, '.' + QFileInfo(arguments.out).suffix().toLower().toStdString(), ignored);
        !trial)
        return refuse(trial.error().at(placeOfFile(arguments.out)));

    const BatchRequest request{arguments.difficulty, arguments.seed.value_or(defaultSeed), arguments.count,
                               arguments.generatorVersion};
    std::int64_t done = 0;
    Budget budget{.threads = arguments.threads};
    if (stderrIsTerminal())
        budget.onProgress = [&](std::int64_t more) {
            std::cerr << (done += more) << " of " << request.count << '\r' << std::flush;
        };
    Pack pack = generatePack(**mode, request, budget);

    const std::string name = std::string(difficultyNames[static_cast<int>(request.difficulty)]) + ' ' +
                             std::to_string(static_cast<std::uint32_t>(request.seed));
    pack.about.title = "Generated, " + name;
    for (int index = 0; index < pack.size(); ++index)
        pack.levels[index].about.title = "Random " + name + '-' + std::to_string(index + 1);
    const Exit written = writeAndList(arguments, pack);
    return pack.size() == request.count
               ? written
               : std::max(written, refuse(makeError(ErrorCode::TooFewLevels, pack.size()), Exit::No));
}

} // namespace tercet::cli
