#include "app/cli/run.h"
#include "app/files/platform.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    tercet::ignoreFileSizeSignal();
    return tercet::cli::run(argc, argv);
}
