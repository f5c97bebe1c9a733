#include "app/cli/run.h"

#include "app/cli/commands.h"
#include "app/files/qttext.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/catalog/modes.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

namespace tercet::cli {
namespace {

/// What `optimize --for` takes: moves, or the measure of a mode that has an optimiser.
std::vector<std::string> metricNames()
{
    std::vector<std::string> names{"moves"};
    for (const ModeDescriptor& mode : modeDescriptors()) {
        if (mode.solvers.optimiser != nullptr)
            names.emplace_back(mode.rules.measure().key);
    }
    return names;
}

/// Declares commands and options that write into one Arguments.
class Parser {
public:
    Parser()
    {
        m_app.require_subcommand(1);
        // On Windows the library would take a path that starts with a slash for an option.
        m_app.allow_windows_style_options(false);
        m_app.set_version_flag("--version", "Tercet " TERCET_VERSION);
        addJsonFlag(m_app);

        addFileOptions(addEffort(command("list", "List the levels of a file or a folder", list)), 1);

        CLI::App& playing = command("play", "Play moves on a level and print where they lead", play);
        addGameOptions(playing);
        addPath(playing, "--save", "Write the game as a .way file", m_arguments.out);

        addFileOptions(addEffort(command("verify", "Replay .way files, or the solutions in packs", verify)),
                       -1);

        CLI::App& reviewing =
            command("review", "Say what each move of a game lost, and what was better", review);
        addGameOptions(reviewing);
        addLimits(reviewing, "Seconds for the whole game (default 10)");

        CLI::App& solving = command("solve", "Search for a win of each level", solve);
        addFileOptions(solving, 1);
        addSeed(solving);
        addSearchOptions(solving);

        CLI::App& optimizing = command("optimize", "Shorten a Sokoban solution", optimize);
        addFileOptions(addEffort(optimizing), 1);
        addSearchOptions(optimizing);
        addText(optimizing, "--moves", "The solution (default: the level's best, or else the solver's)",
                [this](const std::string& text) { m_arguments.moves = text; });
        addText(optimizing, "--for", "What to lower",
                [this](const std::string& name) {
                    m_arguments.metric = name == "moves" ? Metric::Moves : Metric::Measure;
                })
            ->required()
            ->check(CLI::IsMember(metricNames()));

        CLI::App& rating = command("rate", "Say how hard each level is", rate);
        addFileOptions(rating, 1);
        addThreads(rating);
        addNumber(rating, "--games", "Games to play (default 200)", {1, 1'000'000},
                  [this](std::int64_t games) { m_arguments.games = static_cast<int>(games); });

        CLI::App& converting = command("convert", "Write levels in another format", convert);
        addFileOptions(addEffort(converting), 1);
        addPath(converting, "OUT", "The file to write: .tercet, .sok, .xsb or .slc", m_arguments.out)
            ->required();

        addGenerate();

        CLI::App& tabulating = command(
            "results", "Tabulate a folder of .way and .tercet-games files by player and level", results);
        addPath(tabulating, "FOLDER", "The folder", m_arguments.folder)->required();
        addPath(tabulating, "--pack", "The pack whose titles and stars count", m_arguments.pack);
        addReadOptions(tabulating);
        addPath(tabulating, "--csv", "Write the table to this file too", m_arguments.out);

        addProfile(command("scores", "List finished games, oldest first", scores));
        addPath(
            addProfile(command("export-profile", "Write all the players' data to one file", exportProfile)),
            "OUT", "The file to write", m_arguments.out)
            ->required();
        addPath(
            addProfile(command("import-profile", "Merge an exported profile into this one", importProfile)),
            "FILE", "The exported profile", m_arguments.out)
            ->required();
    }

    int run(const QStringList& arguments)
    {
        // The library takes them from the end.
        std::vector<std::string> reversed;
        std::transform(arguments.rbegin(), arguments.rend(), std::back_inserter(reversed),
                       [](const QString& argument) { return argument.toStdString(); });
        try {
            m_app.parse(reversed);
        } catch (const CLI::ParseError& error) {
            // The library quotes arguments as they are, and a file's name may hold a terminal's escapes.
            if (error.get_exit_code() == 0)
                return m_app.exit(error);
            std::cerr << "tercet-cli: " << printable(error.what())
                      << "\nRun with --help for more information.\n";
            return static_cast<int>(Exit::Unusable);
        }
        const Exit exit = m_command(m_arguments);
        if (std::cout.flush())
            return static_cast<int>(exit);
        std::cerr << "tercet-cli: the output cannot be written\n";
        return static_cast<int>(Exit::Unusable);
    }

private:
    struct Range {
        std::int64_t min = 0;
        std::int64_t max = 0;
    };
    using Subcommand = Exit (*)(const Arguments&);

    CLI::App& command(const char* name, const char* help, Subcommand action)
    {
        CLI::App& added = *m_app.add_subcommand(name, help);
        added.callback([this, action] { m_command = action; });
        addJsonFlag(added);
        return added;
    }

    void addGenerate()
    {
        CLI::App& app = command("generate", "Make new levels, each with its winning moves", generate);
        addText(app, "MODE", "match3, sokoban or collapse", [this](const std::string& name) {
            m_arguments.mode = name;
        })->required();
        addNumber(app, "--count", "How many (default 1)", {1, limits::levels},
                  [this](std::int64_t count) { m_arguments.count = static_cast<int>(count); });
        addSeed(app, "The seed (default 1)");
        addText(app, "--difficulty", "The default is medium", [this](const std::string& name) {
            m_arguments.difficulty =
                static_cast<Difficulty>(std::ranges::find(difficultyNames, name) - difficultyNames.begin());
        })->check(CLI::IsMember(std::vector<std::string>(difficultyNames.begin(), difficultyNames.end())));
        addNumber(app, "--generator",
                  "The generator's version (default 1); later ones make more varied levels",
                  {1, newestGeneratorVersion},
                  [this](std::int64_t version) { m_arguments.generatorVersion = static_cast<int>(version); });
        addThreads(app);
        addPath(app, "--out", "The file to write: .tercet, or for Sokoban also .sok, .xsb or .slc",
                m_arguments.out)
            ->required();
    }

    CLI::App& addProfile(CLI::App& app)
    {
        addPath(app, "--profile", "The folder with the players' data", m_arguments.profile);
        return app;
    }

    void addJsonFlag(CLI::App& app)
    {
        app.add_flag_callback(
            "--json", [this] { m_arguments.json = true; }, "Print one JSON object per line");
    }

    static CLI::Option* addText(CLI::App& app, const char* name, const char* help,
                                const std::function<void(const std::string&)>& store)
    {
        return app.add_option_function<std::string>(name, store, help);
    }

    static CLI::Option* addPath(CLI::App& app, const char* name, const char* help, QString& path)
    {
        return addText(app, name, help, [&path](const std::string& text) { path = toQt(text); })
            ->type_name("PATH");
    }

    /// Always decimal: the library's own numbers read "010" as 8.
    static void addNumber(CLI::App& app, const char* name, const char* help, Range range,
                          const std::function<void(std::int64_t)>& store)
    {
        addText(app, name, help, [=](const std::string& text) {
            const std::optional<std::int64_t> number = toInteger(text);
            if (!number || *number < range.min || *number > range.max)
                throw CLI::ValidationError(name, '"' + printable(text) + "\" is not a whole number from " +
                                                     std::to_string(range.min) + " to " +
                                                     std::to_string(range.max));
            store(*number);
        })->type_name("N");
    }

    void addSeed(CLI::App& app, const char* help = "The seed, instead of the level's")
    {
        addNumber(app, "--seed", help, {0, std::numeric_limits<std::uint32_t>::max()},
                  [this](std::int64_t seed) { m_arguments.seed = Seed{static_cast<std::uint32_t>(seed)}; });
    }

    CLI::App& addEffort(CLI::App& app)
    {
        addNumber(app, "--effort",
                  "Millions of steps for checking levels and replaying games, instead of the limit",
                  {1, 1'000'000'000},
                  [this](std::int64_t millions) { m_arguments.effort = millions * millionSteps; });
        return app;
    }

    void addThreads(CLI::App& app)
    {
        addNumber(app, "--threads", "Threads to use (default: all)", {1, 1024},
                  [this](std::int64_t threads) { m_arguments.threads = static_cast<int>(threads); });
    }

    void addGameOptions(CLI::App& app)
    {
        addFileOptions(addEffort(app), 1);
        addSeed(app);
        CLI::Option* const moves = addText(app, "--moves", "The moves",
                                           [this](const std::string& text) { m_arguments.moves = text; });
        addPath(app, "--moves-file", "A file that holds the moves", m_arguments.movesFile)->excludes(moves);
        addText(app, "--variant",
                "plain; for Sokoban reverse; for match-3 endless or blitz; for collapse run",
                [this](const std::string& name) { m_arguments.variant = name; });
    }

    void addLimits(CLI::App& app, const char* timeHelp)
    {
        addThreads(app);
        app.add_option_function<double>(
               "--time",
               [this](double seconds) { m_arguments.time = std::chrono::duration<double>(seconds); },
               timeHelp)
            ->check(CLI::Range(0.001, 1e7));
        addNumber(app, "--memory", "Megabytes to use (default 512)", {1, 1 << 20},
                  [this](std::int64_t megabytes) { m_arguments.memoryBytes = megabytes << 20; });
    }

    void addSearchOptions(CLI::App& app)
    {
        addLimits(app, "Seconds for each level (default 10)");
        addPath(app, "--out", "A folder for a .way file of each win", m_arguments.out);
    }

    void addFileOptions(CLI::App& app, int files)
    {
        const auto store = [this](const CLI::results_t& paths) {
            for (const std::string& path : paths)
                m_arguments.files.append(toQt(path));
            return true;
        };
        app.add_option("FILE", store,
                       "A pack, a level or a .way, in any format, or a folder, ZIP or gzip of them")
            ->required()
            ->expected(1, files)
            ->allow_extra_args(files < 0);
        addNumber(app, "--level", "The level, from 1", {0, std::numeric_limits<int>::max()},
                  [this](std::int64_t level) { m_arguments.level = static_cast<int>(level); });
        addReadOptions(app);
    }

    void addReadOptions(CLI::App& app)
    {
        addText(app, "--encoding", "The file's encoding, instead of a guess",
                [this](const std::string& name) { m_arguments.read.encoding = name.c_str(); });
        addText(app, "--rules", "The rule set of bare collapse grids", [this](const std::string& name) {
            m_arguments.read.gridRules = name;
        })->check(CLI::IsMember(gridRuleNames()));
        addText(app, "--legend",
                "Read Sokoban in other symbols: each character of the file, then its XSB character, as in "
                "'0-1#2$3.4@'",
                [this](const std::string& pairs) { m_arguments.read.legend = pairs; })
            ->type_name("PAIRS");
    }

    CLI::App m_app{"Tercet's puzzles without a window.", "tercet-cli"};
    Arguments m_arguments;
    Subcommand m_command = nullptr;
};

} // namespace

int run(const QStringList& arguments)
{
    return Parser().run(arguments);
}

} // namespace tercet::cli
