#include "app/modes/collapse/freeplayform.h"

#include "app/session/titles.h"
#include "app/storage/settings.h"
#include "app/widgets/widgets.h"
#include "core/base/limits.h"
#include "core/collapse/generator/freeplay.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QRandomGenerator>
#include <QSpinBox>

namespace tercet::collapse {
namespace {

const Setting<int> widthSetting{"collapse/width", FreeBoard{}.size.width};
const Setting<int> heightSetting{"collapse/height", FreeBoard{}.size.height};
const Setting<int> colorsSetting{"collapse/colors", FreeBoard{}.colors};
const Setting<int> rulesSetting{"collapse/rules", 0};
const Setting<bool> clearableSetting{"collapse/clearable", FreeBoard{}.clearable};

QSpinBox* makeNumberBox(int min, int max, int value, const QString& name)
{
    auto* const box = new QSpinBox;
    box->setRange(min, max);
    box->setValue(value);
    box->setAccessibleName(name);
    return box;
}

class Form final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Collapse)

public:
    explicit Form(Settings& settings)
        : m_settings(&settings),
          m_width(makeNumberBox(FreeBoard::minSide, limits::collapseSide, settings.get(widthSetting),
                                tr("Columns"))),
          m_height(makeNumberBox(FreeBoard::minSide, limits::collapseSide, settings.get(heightSetting),
                                 tr("Rows"))),
          m_colors(makeNumberBox(FreeBoard::minColors, maxColors, settings.get(colorsSetting), tr("Colours")))
    {
        m_rules->addItems(ruleSetTitles());
        m_rules->setCurrentIndex(std::clamp(settings.get(rulesSetting), 0, m_rules->count() - 1));
        m_clearable->setChecked(settings.get(clearableSetting));
        m_number = makeNumberBox(1, FreeBoard::maxNumber, QRandomGenerator::global()->bounded(1, 100'000),
                                 tr("Board number"));

        auto* const form = new QFormLayout(this);
        form->setContentsMargins(0, 0, 0, 8);
        form->setSpacing(12);
        form->addRow(tr("&Rules"), m_rules);
        form->addRow(QString(), m_summary);
        form->addRow(tr("Col&umns"), m_width);
        form->addRow(tr("Ro&ws"), m_height);
        form->addRow(tr("C&olours"), m_colors);
        form->addRow(QString(), m_clearable);
        form->addRow(tr("Board &number"), m_number);
        form->addRow(
            makeLabel(TextRole::Small, tr("A friend who makes the same choices gets the same board.")));
        connect(m_rules, &QComboBox::currentIndexChanged, this, &Form::describeRules);
        describeRules();
    }

    GameMaker take()
    {
        const FreeBoard board{{m_width->value(), m_height->value()},
                              m_colors->value(),
                              static_cast<RuleSet>(m_rules->currentIndex()),
                              m_clearable->isChecked(),
                              m_number->value()};
        m_settings->set(widthSetting, board.size.width);
        m_settings->set(heightSetting, board.size.height);
        m_settings->set(colorsSetting, board.colors);
        m_settings->set(rulesSetting, m_rules->currentIndex());
        m_settings->set(clearableSetting, board.clearable);

        const QString choices = tr("%1, %2 \u00d7 %3, %n colour(s).", nullptr, board.colors)
                                    .arg(m_rules->currentText())
                                    .arg(board.size.width)
                                    .arg(board.size.height);
        QString aim = board.clearable ? tr("This board can be cleared.") : tr("Score all you can.");
        if (board.rules == RuleSet::Slide)
            aim = tr("Clear the board in as few clicks as you can.");
        return [board, title = boardTitle(board.number).toStdString(),
                guidance = (choices + ' ' + aim).toStdString()](const Budget& budget) {
            return SideGame{freeLevel(board, {title}, guidance, budget)};
        };
    }

private:
    void describeRules()
    {
        m_summary->setText(std::array{
            tr("Large groups score far more. Clearing earns 1,000."),
            tr("Every group scores. Few tiles left earn a bonus."), tr("Leave as few tiles as you can."),
            tr("Single tiles pop too. The fewest clicks rank first.")}[m_rules->currentIndex()]);
        m_clearable->setEnabled(static_cast<RuleSet>(m_rules->currentIndex()) != RuleSet::Slide);
    }

    Settings* m_settings;
    QComboBox* m_rules = new QComboBox;
    QLabel* m_summary = makeLabel(TextRole::Small);
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_colors;
    QCheckBox* m_clearable = new QCheckBox(tr("Only boards that can be c&leared"));
    QSpinBox* m_number = nullptr;
};

} // namespace

GameForm makeFreePlayForm(Settings& settings)
{
    auto* const form = new Form(settings);
    return {form, [form] { return form->take(); }};
}

QStringList ruleSetTitles()
{
    return {Form::tr("SameGame"), Form::tr("PopStar"), Form::tr("Clickomania"), Form::tr("Slide")};
}

} // namespace tercet::collapse
