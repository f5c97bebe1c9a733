#include "app/pages/dialogs/settingsdialog.h"

#include "app/pages/appearance.h"
#include "app/pages/dialogs/filedialogs.h"
#include "app/pages/dialogs/keysform.h"
#include "app/pages/services.h"
#include "app/play/lesson.h"
#include "app/play/manner.h"
#include "app/play/modeuis.h"
#include "app/play/settingstab.h"
#include "app/storage/profile.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/nameedit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QSlider>
#include <QTabWidget>

namespace tercet {
namespace {

class SettingsForm final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Settings)

public:
    explicit SettingsForm(Settings& settings) : m_settings(&settings)
    {
        m_rows->setContentsMargins(0, 0, 0, 8);
        m_rows->setSpacing(10);
    }

    void addGeneralRows(Profile& profile)
    {
        auto* const name = new NameEdit(profile.player().name);
        connect(name, &QLineEdit::textEdited, &profile, &Profile::renamePlayer);
        m_rows->addRow(tr("Your &name"), name);

        addChoice<QString>(tr("&Language"), languageSetting,
                           {{"", tr("System default")},
                            {"en", "English"},
                            {"zh_CN", QStringLiteral("\u7b80\u4f53\u4e2d\u6587")}});
        addChoice<QString>(tr("&Theme"), themeSetting, listThemes(profile.themeFolder()));
        QPushButton* const folder = makeButton(ButtonRole::Link, tr("Show the folder for your own themes"));
        folder->setAutoDefault(false);
        connect(folder, &QPushButton::clicked, this, [path = profile.themeFolder()] { showFolder(path); });
        m_rows->addRow(QString(), folder);

        addVolume(tr("&Effects"), volumeSetting);
        addVolume(tr("&Music"), musicSetting);
        addCheck(tr("Play &sounds"), soundOnSetting);
    }

    void addPlayRows()
    {
        addChoice<int>(tr("&Animations"), paceSetting,
                       {{60, tr("Slow")}, {100, tr("Normal")}, {160, tr("Fast")}, {300, tr("Very fast")}});
        addCheck(tr("&Reduce motion: no particles, flashes or bouncing"), calmSetting);
        addCheck(tr("&Plain backdrop, without scenery"), plainBackdropSetting);
        addCheck(tr("Show the &clock"), clockSetting);
        addCheck(tr("Show a lesso&n for each new thing"), lessonsSetting);
    }

private:
    template <typename T>
    void addChoice(const QString& label, const Setting<T>& setting,
                   const std::vector<std::pair<T, QString>>& choices)
    {
        auto* const box = new QComboBox;
        for (const auto& [value, text] : choices)
            box->addItem(text, value);
        box->setCurrentIndex(std::max(0, box->findData(m_settings->get(setting))));
        box->setObjectName(setting.key);
        connect(box, &QComboBox::activated, this,
                [this, box, setting] { m_settings->set(setting, box->currentData().value<T>()); });
        m_rows->addRow(label, box);
    }

    void addCheck(const QString& label, const Setting<bool>& setting)
    {
        auto* const box = new QCheckBox(label);
        box->setChecked(m_settings->get(setting));
        connect(box, &QCheckBox::toggled, this, [this, setting](bool on) { m_settings->set(setting, on); });
        m_rows->addRow(QString(), box);
    }

    void addVolume(const QString& label, const Setting<int>& setting)
    {
        auto* const slider = new QSlider(Qt::Horizontal);
        slider->setRange(0, 100);
        slider->setSingleStep(5);
        slider->setValue(m_settings->get(setting));
        connect(slider, &QSlider::valueChanged, this,
                [this, setting](int value) { m_settings->set(setting, value); });
        m_rows->addRow(label, slider);
    }

    Settings* m_settings;
    QFormLayout* m_rows = new QFormLayout(this);
};

} // namespace

void showSettings(QWidget* parent, const Services& services)
{
    Profile& profile = services.profile;
    auto* const tabs = new QTabWidget;
    auto* const general = new SettingsForm(profile.settings());
    general->addGeneralRows(profile);
    tabs->addTab(general, SettingsForm::tr("General"));
    auto* const play = new SettingsForm(profile.settings());
    play->addPlayRows();
    tabs->addTab(play, SettingsForm::tr("Look and Feel"));
    tabs->addTab(makeScrollArea(new KeysForm(services.commands, profile.settings())),
                 SettingsForm::tr("Keys"));
    const auto askForPicture = [&profile](QWidget* asker, const QString& title, const PathHandler& open) {
        askToOpenPicture(asker, profile.settings(), title, open);
    };
    for (const std::unique_ptr<ModeUi>& mode : services.modes) {
        if (QWidget* const tab = mode->makeSettingsTab({profile, services.theme, askForPicture}))
            tabs->addTab(tab, mode->name());
    }
    openDialog(parent, SettingsForm::tr("Settings"), tabs)->setObjectName(settingsDialogName);
}

} // namespace tercet
