#include "app/files/qttext.h"
#include "app/pages/appearance.h"
#include "app/pages/dialogs/settingsdialog.h"
#include "app/pages/editorsession.h"
#include "app/scene/stage.h"
#include "app/session/session.h"
#include "app/sound/mixer.h"
#include "core/catalog/packjson.h"
#include "core/catalog/way.h"
#include "tests/support/window.h"

#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>
#include <list>
#include <set>

namespace looktest {

using namespace tercet;
using namespace tercet::test;

constexpr const char* hall = "#########\n#@  $  .#\n#       #\n#########\n";

void choose(const Window& window, const Setting<QString>& setting, const QString& value)
{
    window.profile().settings().set(setting, value);
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents();
}

/// Shows every page in every mode and the main dialogs, and calls `look` at each.
void tour(const Window& window, const std::function<void()>& look)
{
    const auto visit = [&] {
        QCoreApplication::sendPostedEvents();
        auto* const tabs = window.top().findChild<QTabWidget*>();
        for (int tab = 0; tab < (tabs != nullptr ? tabs->count() : 1); ++tab) {
            if (tabs != nullptr)
                tabs->setCurrentIndex(tab);
            QCoreApplication::sendPostedEvents();
            look();
        }
        if (&window.top() != &window.main())
            window.top().close();
    };
    visit();
    for (const OpenPackPtr& pack : std::vector(window.profile().library().bundled())) {
        const int index = std::min<int>(10, static_cast<int>(pack->pack().levels.size()) - 1);
        const auto& proof = pack->pack().levels[index].games[0];
        window.main().session().play({pack, index});
        visit();
        window.attempt().restartWith(proof.seed.value_or(defaultSeed));
        window.attempt().play(importGame(must(pack->level(index)), proof).replayed.record.moves);
        window.settle();
        visit();
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_S, Qt::Key_N, Qt::Key_Comma}) {
            window.key(key, Qt::ControlModifier);
            visit();
        }
        window.key(Qt::Key_F1);
        visit();
        window.main().pages().showLevels();
        visit();
        window.main().editor().create(*pack->info().mode);
        visit();
    }
    window.main().pages().showPage(Page::Scores);
    visit();
}

QColor middleOf(const Theme& theme, Art art)
{
    return theme.pixmap(art, 20, 1).toImage().pixelColor(10, 10);
}

class EventCounter final : public QObject {
public:
    EventCounter() { qApp->installEventFilter(this); }
    QStringList seen;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint || event->type() == QEvent::Timer)
            seen.append(watched->metaObject()->className());
        return false;
    }
};

/// Themes, languages, motion, sound, keys and players.
class LookTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("svg|stylesheet")); }

    void nothingIsCutOffAndEveryControlHasAName()
    {
        for (const char* const language : {"en", "zh_CN"}) {
            const Window window;
            choose(window, languageSetting, language);
            window.main().resize(800, 600);
            QStringList faults;
            tour(window, [&] {
                if (window.top().width() > 800 || window.top().height() > 600)
                    faults.append("too large: " + window.top().windowTitle());
                for (QWidget* const widget : window.top().findChildren<QWidget*>()) {
                    const QString text = widget->property("text").toString();
                    const auto* const label = qobject_cast<const QLabel*>(widget);
                    const bool wraps = label != nullptr && label->wordWrap();
                    // A GameButton fits its words to its size.
                    const bool holdsText =
                        (label != nullptr || qobject_cast<const QPushButton*>(widget) != nullptr) &&
                        !text.isEmpty() && !widget->inherits("tercet::GameButton");
                    if (widget->isVisible() && holdsText &&
                        widget->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored &&
                        (wraps ? widget->heightForWidth(widget->width()) > widget->height()
                               : widget->sizeHint().width() > widget->width() ||
                                     widget->sizeHint().height() > widget->height()))
                        faults.append("cut off: " + text);
                    if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                        widget->focusProxy() == nullptr && !widget->inherits("QTabBar") &&
                        QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                        faults.append(QString("no name: ") + widget->metaObject()->className());
                }
            });
            faults.removeDuplicates();
            QCOMPARE(faults.join('\n'), "");
        }
    }

    void inChineseNoEnglishWordIsLeft()
    {
        const Window window;
        choose(window, languageSetting, "zh_CN");
        QStringList words;
        tour(window, [&] {
            QString texts = window.texts();
            for (const QAction* const action : window.main().findChildren<QAction*>())
                texts += ' ' + action->text();
            for (const QRegularExpressionMatch& match : QRegularExpression("[A-Za-z]{3,}").globalMatch(texts))
                words.append(match.captured());
        });
        words.removeDuplicates();
        words.removeIf([](const QString& word) {
            return QString("Tercet Esc PgUp PgDn Shift Backspace Space SameGame PopStar Clickomania")
                .contains(word);
        });
        QCOMPARE(words.join(' '), "");
    }

    void theLanguageChangesInTheMiddleOfAGame()
    {
        Window window;
        window.openBundled("sokoban", 1);
        window.arrows("rr");
        window.key(Qt::Key_Comma, Qt::ControlModifier);
        auto* const languages = window.top().findChild<QComboBox*>(languageSetting.key);
        languages->setFocus();
        window.key(Qt::Key_End);
        QTRY_VERIFY(window.texts().contains("语言"));
        window.key(Qt::Key_Escape);
        VERIFY_HAS(window.texts(), "撤销");
        VERIFY_HAS(window.texts(), "箱子");
        window.arrows("r");
        QCOMPARE(window.moves(), "rRR");
        window.open("#####\n#@@.#\n#####");
        VERIFY_HAS(window.notice(), "第 2 行");
    }

    void everyColourHasItsOwnShapeAndTheGreyThemeHasNoColour()
    {
        Theme theme;
        QCOMPARE(theme.load("grey"), QStringList());
        const QList<QFileInfo> files = QDir(":/themes/dark").entryInfoList({"*.svg"});
        std::list<std::string> names;
        std::set<QByteArray> outlines;
        for (const QFileInfo& file : files) {
            const QImage image =
                theme.pixmap({names.emplace_back(file.completeBaseName().toStdString())}, 24, 1.5).toImage();
            QCOMPARE(image.size(), QSize(36, 36));
            QVERIFY2(image.allGray(), qPrintable(file.fileName()));
            if (const QImage mask = image.createAlphaMask().convertToFormat(QImage::Format_Grayscale8);
                file.completeBaseName().contains(QRegularExpression("^gem-\\d$")))
                outlines.emplace(reinterpret_cast<const char*>(mask.constBits()), mask.sizeInBytes());
        }
        QCOMPARE(outlines.size(), 10U);
    }

    void aPlayersThemeReplacesPartsAndABrokenOneFallsBack()
    {
        const Window window;
        const QString folder = window.profile().themeFolder() + "/mine/";
        writeFile(folder + "theme.json",
                  "{\"base\": \"light\", \"colors\": {\"accent\": \"#123456\", \"text\": \"nonsense\"}}");
        QImage red(8, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(folder + "box.png"));
        writeFile(folder + "goal.png", "no picture");
        const QColor goal = middleOf(window.theme(), {"goal"});

        choose(window, themeSetting, "own/mine");
        QCOMPARE(middleOf(window.theme(), {"box"}), QColor(Qt::red));
        QCOMPARE(middleOf(window.theme(), {"goal"}), goal);
        QCOMPARE(window.theme().color("accent").name(), "#123456");
        QCOMPARE(window.theme().color("text").name(), "#23274a");
        VERIFY_HAS(window.notice(), "goal.png: it is no SVG or PNG picture");
        VERIFY_HAS(window.notice(), "\"text\" is no colour");

        writeFile(window.profile().themeFolder() + "/bad/theme.json", "{\n\"name\": ");
        choose(window, themeSetting, "own/bad");
        VERIFY_HAS(window.notice(), "theme.json: line 2 is not valid JSON");
        QCOMPARE(window.theme().colors(), Theme().colors());
    }

    void reducedMotionHasNoParticlesAndSpeedShortensAMove()
    {
        const auto play = [](bool calm, int pace) {
            Window window;
            window.profile().settings().set(calmSetting, calm);
            window.profile().settings().set(paceSetting, pace);
            window.open("0011\n2233\n");
            window.click({0, 1});
            std::pair<int, qsizetype> framesAndSprites;
            for (auto& [frames, sprites] = framesAndSprites; !window.stage().animator().atRest(); ++frames) {
                window.advance(10);
                sprites = std::max(sprites, window.sprites().size());
            }
            return framesAndSprites;
        };
        QVERIFY(play(false, 100).second > 8);
        QCOMPARE(play(true, 100).second, 8);
        QVERIFY(play(false, 300).first * 2 < play(false, 100).first);
    }

    void anIdleWindowNeitherPaintsNorTicks()
    {
        const Window window;
        window.profile().settings().set(calmSetting, true);
        for (const char* const mode : {"", "sokoban", "collapse", "match3"}) {
            if (*mode != '\0')
                window.openBundled(mode, 1);
            EventCounter events;
            // What has just changed is still to be painted and saved.
            QVERIFY(QTest::qWaitFor(
                [&] {
                    events.seen.clear();
                    QTest::qWait(1100);
                    return events.seen.isEmpty();
                },
                10'000));
        }
    }

    void overlappingSoundsAddUpAndNeverClip()
    {
        const std::vector<std::int16_t> quiet(100, 1000);
        const std::vector<std::int16_t> loud(100, 20'000);
        std::vector<std::int16_t> out(50);
        Mixer mixer(Mixer::clipRate);
        mixer.play(quiet, 1);
        mixer.fill(out, 1);
        mixer.play(quiet, 0.5);
        for (const int expected : {1500, 500, 0}) {
            mixer.fill(out, 1);
            QCOMPARE(out[25], expected);
        }
        QVERIFY(mixer.isSilent());
        for (int i = 0; i < 10; ++i)
            mixer.play(loud, 1);
        mixer.fill(out, 1);
        QVERIFY(std::ranges::min(out) > 20'000 && std::ranges::max(out) < 30'000);
    }

    void muteSilencesMusicAndEffects()
    {
        Window window;
        const QSignalSpy effects(&window.sounds(), &SoundPlayer::played);
        window.open(hall);
        QCOMPARE(window.sounds().musicVolume(), musicSetting.defaultValue);
        window.profile().settings().set(soundOnSetting, false);
        window.arrows("r");
        window.settle();
        QCOMPARE(window.sounds().musicVolume(), 0);
        QCOMPARE(effects.size(), 0);
    }

    void keysCanBeReboundAndCapitalsWork()
    {
        Window window;
        window.open(hall);
        window.type("dSaW");
        QCOMPARE(window.moves(), "rdlu");
        VERIFY_HAS(window.texts(), "Column 2, row 2: the keeper on floor. Left: wall.");
        QVERIFY(!window.main().focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));

        window.key(Qt::Key_Comma, Qt::ControlModifier);
        window.top().findChild<QTabWidget*>()->setCurrentIndex(2);
        window.press("Undo, key 1");
        window.key(Qt::Key_D);
        window.key(Qt::Key_Escape);
        window.relaunch();
        window.press("Continue");
        window.type("zd");
        QCOMPARE(window.moves(), "rdl");
    }

    void eachPlayerHasTheirOwnProgress()
    {
        Window window;
        window.openBundled("sokoban", 1);
        window.arrows("rrrr");
        window.key(Qt::Key_Home, Qt::AltModifier);
        window.press("Player");
        window.press("New player");
        window.type("Zoe");
        window.key(Qt::Key_Return);
        QTRY_VERIFY(window.texts().contains("Zoe"));
        window.relaunch();
        VERIFY_HAS(window.texts(), "Play: Match-3, level 1");
        QVERIFY(!window.texts().contains(QString("1 of %1 solved").arg(journeySize("sokoban"))));
        window.press("Zoe");
        window.arrows("u");
        window.press("Play");
        QTRY_VERIFY(window.texts().contains(QString("1 of %1 solved").arg(journeySize("sokoban"))));
    }

    void textFromFilesStaysText()
    {
        for (const QString title :
             {"<img src=x>", "'); DROP TABLE games; --", "../../x", "&File", "a\nb\x1b[2J", "%1 [*]"}) {
            Window window;
            window.profile().renamePlayer(title);
            Pack pack = packOf("#@$.#");
            pack.about =
                pack.levels[0].about = {title.toStdString(), title.toStdString(), title.toStdString()};
            pack.levels[0].guidance = pack.levels[0].chapter = title.toStdString();
            window.open(writePackJson(pack), 1, "odd.tercet");
            window.arrows("r");
            window.settle();

            const QString shown = oneLine(title.toStdString());
            QVERIFY(!shown.contains('\n') && !shown.contains('\x1b'));
            QVERIFY2(window.texts().split(" | ").contains(shown), qPrintable(shown));
            VERIFY_HAS(window.texts(), shown + ", level 1");
            window.main().pages().showLevels();
            for (const QWidget* const widget : window.main().findChildren<QWidget*>()) {
                const auto* const label = qobject_cast<const QLabel*>(widget);
                QVERIFY(label == nullptr || !label->text().contains(shown) ||
                        label->textFormat() == Qt::PlainText);
                QVERIFY(!widget->toolTip().contains("<img"));
            }
            window.relaunch();
            QCOMPARE(window.profile().player().name, title);
            QCOMPARE(window.scores().at(0).title, title);
            const QFileInfoList replays = QDir(window.profile().replayFolder()).entryInfoList(QDir::Files);
            QCOMPARE(replays.size(), 1);
            const Way way = must(readWay(viewOf(readFile(replays[0].filePath()))));
            QVERIFY(replay(way.record).wins());
            QCOMPARE(oneLine(way.claims.player), shown);
        }
    }
};

TERCET_TEST(LookTest)

} // namespace looktest

#include "looktest.moc"
