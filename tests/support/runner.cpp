#include "tests/support/runner.h"

#include <QTest>

#include <iostream>
#include <memory>

namespace tercet::test {
namespace {

QMap<QString, QObject* (*)()>& testClasses()
{
    static QMap<QString, QObject* (*)()> classes;
    return classes;
}

} // namespace

bool registerTestClass(const QMetaObject& type, QObject* (*make)())
{
    testClasses().insert(QString(type.className()).section("::", -1).toLower(), make);
    return true;
}

int runTestClass(QStringList arguments)
{
    const auto make = testClasses().value(arguments.value(1).toLower());
    if (make == nullptr) {
        std::cerr << "Name one of: " << testClasses().keys().join(' ').toStdString() << '\n';
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> test(make());
    return QTest::qExec(test.get(), arguments);
}

} // namespace tercet::test
