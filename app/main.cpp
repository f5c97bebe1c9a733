#include "app/files/platform.h"
#include "app/files/qttext.h"
#include "app/files/terminal.h"
#include "app/handover/handover.h"
#include "app/scene/theme.h"
#include "app/shell/mainwindow.h"
#include "app/shell/openqueue.h"
#include "app/sound/soundplayer.h"
#include "app/storage/profile.h"
#include "core/base/text.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QWindow>

#include <cstdlib>
#include <iostream>

namespace {

using namespace tercet;

struct Launch {
    OpenRequest request;
    QString profile;
};

/// Takes out the arguments that QApplication and its platforms read for themselves. They do so only once
/// there is a display. Each may have one hyphen or two.
QStringList withoutQtArguments(QStringList arguments)
{
    const QStringList flags{"reverse", "widgetcount", "nograb", "dograb",
                            "sync",    "testability", "qdevel", "qdebug"};
    const QStringList withValue{"platform",      "platformpluginpath",
                                "platformtheme", "plugin",
                                "session",       "style",
                                "stylesheet",    "qwindowgeometry",
                                "qwindowicon",   "qwindowtitle",
                                "qmljsdebugger", "display",
                                "geometry",      "icon",
                                "title",         "name",
                                "visual"};
    const QStringList withEquals{"style=", "stylesheet=", "qmljsdebugger="};
    for (qsizetype i = 1; i < arguments.size() && arguments[i] != "--";) {
        const QString& argument = arguments[i];
        const QString name =
            argument.startsWith('-') ? argument.mid(argument.startsWith("--") ? 2 : 1) : QString();
        if (withValue.contains(name) && i + 1 < arguments.size())
            arguments.remove(i, 2);
        else if (flags.contains(name) || withEquals.contains(name.left(name.indexOf('=') + 1)))
            arguments.remove(i);
        else
            ++i;
    }
    return arguments;
}

/// Messages quote arguments and the names of files, which may hold a terminal's escapes.
void printError(const QString& text)
{
    std::cerr << printableLines(text.toStdString()) + '\n';
}

/// Runs before there is a window system, so that --help works without a display. Returns the exit
/// status instead if there is nothing to start.
tl::expected<Launch, int> parseArguments(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Match-3, Sokoban and collapse. Qt's own options, such as -platform, work too.");
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addPositionalArgument(
        "FILE", "A pack, a level, a folder or an archive of levels, or a .way replay.", "[FILE]");
    parser.addOptions(
        {{{"h", "help"}, "Show this help."},
         {"version", "Show the version."},
         {"level", "Open level N of the file, counted from 1.", "N"},
         {"encoding", "Read FILE in this text encoding, rather than in the one that is guessed.", "NAME"},
         {"legend", "Read FILE as Sokoban in other symbols: each of its characters, then the XSB character.",
          "PAIRS"},
         {"profile", "Keep the player's data in DIR.", "DIR", defaultProfileFolder()}});
    const auto refuse = [](const QString& why) {
        printOrShow(std::cerr, "tercet: " + toQt(printableLines(why.toStdString())) + '\n');
        return tl::unexpected(2);
    };
    if (!parser.parse(withoutQtArguments(QCoreApplication::arguments())))
        return refuse(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version")) {
        printOrShow(std::cout, parser.isSet("help") ? parser.helpText() : "Tercet " TERCET_VERSION "\n");
        return tl::unexpected(0);
    }
    const Launch launch{
        {parser.positionalArguments(),
         parser.value("level").toInt(),
         {.encoding = parser.value("encoding").toUtf8(), .legend = parser.value("legend").toStdString()}},
        parser.value("profile")};
    if (parser.isSet("level") && (launch.request.level < 1 || launch.request.files.isEmpty()))
        return refuse("--level needs a FILE, and a whole number from 1");
    return launch;
}

int runWindow(const Launch& launch, SoundPlayer& sounds)
{
    OpenQueue laterRequests;
    if constexpr (thisSystem == System::Windows) {
        if (handOver(launch.profile, launch.request, laterRequests,
                     std::bind_front(&OpenQueue::add, &laterRequests)))
            return 0;
    }
    Theme theme;
    Profile profile(launch.profile, ":/levels");
    if (!launch.request.files.isEmpty())
        profile.library().readAhead();
    MainWindow window(profile, theme, sounds);
    QObject::connect(&window.services().notices, &Notices::complained,
                     [](const QString& text) { printError("tercet: " + text); });
    window.importer().open(launch.request);
    laterRequests.serve(window);
    window.show();
    sounds.startOnceExposed(*window.windowHandle());
    window.activateWindow();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    useUtf8Streams();
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
        printError(qFormatLogMessage(type, context, text));
    });
    const tl::expected<Launch, int> launch = parseArguments(argc, argv);
    if (!launch)
        return launch.error();

    ignoreFileSizeSignal();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Tercet");
    QApplication::setDesktopFileName("tercet");
    SoundPlayer sounds;
    const int status = runWindow(*launch, sounds);
    // Everything has been saved by now, and a stalled sound server must not hold up the end.
    if (!sounds.stop())
        std::_Exit(status);
    return status;
}
