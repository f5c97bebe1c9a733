#pragma once

#include "core/catalog/document.h"
#include "tests/support/runner.h"

#include <QTest>

// Levels and games for tests. A helper that is given something invalid throws, which fails the test.
namespace tercet::test {

[[noreturn]] void failWith(const Error& error);

template <typename T>
T must(Result<T> result)
{
    if (!result)
        failWith(result.error());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

[[nodiscard]] Pack packOf(std::string_view text);
[[nodiscard]] LevelPtr levelOf(std::string_view text, int index = 0);
/// A pack of one level of a mode, from the keys between the level's braces.
[[nodiscard]] std::string jsonPack(std::string_view mode, std::string_view keys);
/// The sentence that says why the text or its first level cannot be used; empty if it can.
[[nodiscard]] QString problemOf(std::string_view text);

[[nodiscard]] Replayed played(const LevelPtr& level, std::string_view moves,
                              Variant variant = Variant::plain);
/// The board with "|" between its rows.
[[nodiscard]] QString boardOf(const Game& game);
[[nodiscard]] QString detailOf(const Game& game, std::string_view key);

/// The bundled packs, one after the other.
[[nodiscard]] std::vector<Pack> bundledPacks();
[[nodiscard]] LevelPtr bundledLevel(std::string_view mode, int index);
[[nodiscard]] int journeySize(std::string_view mode);
/// A legal move of any mode; empty if there is none.
[[nodiscard]] std::optional<Move> randomMove(const Game& game, Random& random);

[[nodiscard]] QString sourcePath(const QString& relative);
/// A file of the public test data; empty if that is not here.
[[nodiscard]] QString dataPath(const QString& relative);
[[nodiscard]] Pack dataPack(const QString& relative);

void writeFile(const QString& path, const QByteArray& bytes);
/// Replaces all that is in `folder`.
void copyGoldenProfile(const QString& name, const QString& folder);
[[nodiscard]] QByteArray readFile(const QString& path);

} // namespace tercet::test

/// Skips a test that needs the public test data where that is absent, unless it is required.
#define NEED_DATA()                                                                                          \
    if (tercet::test::dataPath("README.md").isEmpty()) {                                                     \
        QVERIFY2(!qEnvironmentVariableIsSet("TERCET_REQUIRE_DATA"), "the public test data is missing");      \
        QSKIP("the public test data is not here");                                                           \
    }

/// For a long test of how strong or how repeatable a search is, whose code shorter tests run under ASan
/// already.
#ifdef __SANITIZE_ADDRESS__
#define SKIP_UNDER_ASAN() QSKIP("shorter tests run the same code under ASan")
#else
#define SKIP_UNDER_ASAN() static_cast<void>(0)
#endif

#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
