#include "tests/support/runner.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
#include <QCoreApplication>
using TestApplication = QCoreApplication;
#endif

int main(int argc, char** argv)
{
    const TestApplication application(argc, argv);
    TestApplication::setAttribute(Qt::AA_Use96Dpi);
    // A test cannot reach into the system's own dialog for files.
    TestApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    return tercet::test::runTestClass(TestApplication::arguments());
}
