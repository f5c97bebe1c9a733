#include "app/cli/run.h"
#include "app/files/platform.h"
#include "app/files/terminal.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    tercet::ignoreFileSizeSignal();
    tercet::useUtf8Streams();
    // On Windows `argv` has lost the characters that the system's code page lacks, and Qt's arguments have
    // not.
    return tercet::cli::run(QCoreApplication::arguments().mid(1));
}
