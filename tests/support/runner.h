#pragma once

#include <QObject>

// Lets many Qt Test classes share one program, which saves most of the time to build them.
namespace tercet::test {

/// Adds a class to those that `runTestClass` knows. Returns true, so that it can initialise a constant.
bool registerTestClass(const QMetaObject& type, QObject* (*make)());

/// Runs the class that the first argument names, in any case, and hands the other arguments to Qt Test.
/// Returns the exit status.
[[nodiscard]] int runTestClass(QStringList arguments);

} // namespace tercet::test

#define TERCET_TEST(Class)                                                                                   \
    const bool isRegistered =                                                                                \
        tercet::test::registerTestClass(Class::staticMetaObject, []() -> QObject* { return new Class; });
