#include "app/files/qttext.h"
#include "core/base/errortext.h"
#include "core/base/sha256.h"
#include "core/base/symmetry.h"
#include "core/base/text.h"
#include "tests/support/samples.h"

#include <QCryptographicHash>

namespace basetest {

using namespace tercet;
using namespace tercet::test;

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void randomNumbersAreSplitMix64()
    {
        Random random(Seed{0});
        QCOMPARE(random.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4U);
        QCOMPARE(Random(Seed{0}).below(100), 88);
    }

    void sha256AgreesWithQtAtEveryPaddingLength()
    {
        for (QByteArray bytes; bytes.size() < 200; bytes += static_cast<char>(bytes.size() * 7))
            QCOMPARE(toQt(sha256(viewOf(bytes))),
                     QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
    }

    void errorsNameThePlaceAndEscapeControls()
    {
        const Error error = makeError(ErrorCode::UnknownKey, "\x1b[2J%2\n")
                                .at({.line = 4})
                                .at({.file = "a.sok", .level = 2, .line = 9});
        QCOMPARE(toQt(describe(error)), "a.sok, level 2, line 4: unknown key \"\\x1b[2J%2\\n\"");
    }

    void jsonKeepsItsOrderAndRefusesAbuse()
    {
        const std::string text = R"({"b": [1, -2.5, true, null], "a": "é\n"})";
        QCOMPARE(writeJson(must(parseJson(text))), text);
        QCOMPARE(must(parseJson(writeJson(must(parseJson(text)), JsonLayout::Indented))),
                 must(parseJson(text)));
        QCOMPARE(parseJson(R"({"a": 1, "a": 2})").error().code, ErrorCode::RepeatedKey);
        QVERIFY(parseJson(std::string(64, '[') + std::string(64, ']')));
        QCOMPARE(parseJson(std::string(65, '[') + std::string(65, ']')).error().code, ErrorCode::TooDeep);
        QCOMPARE(parseJson("{\n\"a\": 1,\n}").error().place.line, 3);
    }

    void symmetriesKeepNeighboursAndCanBeUndone()
    {
        constexpr Size size{5, 3};
        for (int i = 0; i < 8; ++i) {
            const Symmetry view{i % 4, i >= 4};
            for (const Cell cell : size) {
                const Cell mapped = view.map(cell, size);
                QCOMPARE(view.inverse().map(mapped, view.map(size)), cell);
                QCOMPARE(view.flipped().map(cell, size), Cell(view.map(size).width - 1 - mapped.x, mapped.y));
                QCOMPARE(view.turned().map(cell, size), Symmetry{1}.map(mapped, view.map(size)));
                for (const Direction direction : allDirections)
                    QCOMPARE(view.map(cell + direction, size), mapped + view.map(direction));
            }
        }
    }
};

TERCET_TEST(BaseTest)

} // namespace basetest

#include "basetest.moc"
