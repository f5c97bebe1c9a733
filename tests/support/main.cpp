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
    return tercet::test::runTestClass(TestApplication::arguments());
}
