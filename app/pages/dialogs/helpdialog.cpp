#include "app/pages/dialogs/helpdialog.h"

#include "app/files/qttext.h"
#include "app/play/keybindings.h"
#include "app/play/modeuis.h"
#include "app/scene/accessibility.h"
#include "app/scene/theme.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"

#include <QGridLayout>
#include <QStyle>
#include <QTabWidget>

namespace tercet {
namespace {

struct HelpText {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

/// It takes the keyboard, so that the arrows scroll it.
QWidget* makePane(QWidget* content, const QString& name)
{
    QWidget* const area = makeScrollArea(content);
    area->setFocusPolicy(Qt::TabFocus);
    area->setAccessibleName(name);
    setAccessibleRole(*area, QAccessible::Pane);
    return area;
}

QWidget* makeRules(const ModeUi& mode, const Theme& theme)
{
    auto* const page = new QWidget;
    auto* const grid = new QGridLayout(page);
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setSpacing(12);
    grid->setColumnStretch(1, 1);
    for (const HelpLine& rule : mode.help()) {
        auto* const pictures = new QHBoxLayout;
        pictures->setSpacing(0);
        for (const Art art : rule.pictures) {
            auto* const picture = new QLabel;
            picture->setPixmap(theme.pixmap(art, 36, page->devicePixelRatioF()));
            pictures->addWidget(picture);
        }
        const int row = grid->rowCount();
        grid->addLayout(pictures, row, 0, Qt::AlignCenter);
        grid->addWidget(makeParagraph(TextRole::Body, rule.text), row, 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return makePane(page, mode.name());
}

QWidget* makeKeys(const Commands& commands, const Settings& settings)
{
    auto* const panel = new QFrame;
    setRole(*panel, FrameRole::Panel);
    auto* const grid = new QGridLayout(panel);
    grid->setContentsMargins(14, 8, 14, 12);
    grid->setVerticalSpacing(4);
    grid->addWidget(makeLabel(TextRole::Section, HelpText::tr("Keys")), 0, 0, 1, 2);
    const auto add = [&](const QString& name, const QString& text) {
        const int row = grid->rowCount();
        QLabel* const key = makeLabel(TextRole::Body, text);
        key->setProperty("role", "key");

        grid->addWidget(makeLabel(TextRole::Small, name), row, 0);
        grid->addWidget(key, row, 1, Qt::AlignRight);
    };
    for (const Command* const command : bindableCommands(commands)) {
        // A tool button names its keys in its own tip.
        if (!command->toolButton)
            add(command->keyLabel, keysText(*command, settings));
    }
    add(HelpText::tr("Another level"), listText({"PgUp", "PgDn"}));
    add(HelpText::tr("Go back"), "Esc");
    grid->setRowStretch(grid->rowCount(), 1);
    QWidget* const area = makePane(panel, HelpText::tr("Keys"));
    area->setMinimumSize(panel->sizeHint() +
                         QSize(area->style()->pixelMetric(QStyle::PM_ScrollBarExtent), 0));
    return area;
}

} // namespace

void showHelp(QWidget* parent, const Services& services, const Mode* mode)
{
    auto* const tabs = new QTabWidget;
    tabs->setMinimumWidth(440);
    for (const auto& ui : services.modes) {
        const int index = tabs->addTab(makeRules(*ui, services.theme), ui->name());
        if (&ui->rules() == mode)
            tabs->setCurrentIndex(index);
    }
    auto* const body = new QWidget;
    auto* const row = new QHBoxLayout(body);
    row->setContentsMargins({});
    row->addWidget(tabs, 1);
    row->addWidget(makeKeys(services.commands, services.profile.settings()));
    openDialog(parent, HelpText::tr("How to Play"), body);
}

} // namespace tercet
