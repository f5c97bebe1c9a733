#include "app/shell/dialogs/settingsdialog.h"

#include "app/shell/dialogs/textdialog.h"
#include "app/storage/profile.h"
#include "app/widgets/widgets.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QSlider>

namespace tercet {

void showSettings(QWidget* parent, Profile& profile)
{
    Settings& settings = profile.settings();
    auto* const name = new QLineEdit(profile.player().name);
    name->setMaxLength(60);
    QObject::connect(name, &QLineEdit::textEdited, &profile, &Profile::renamePlayer);

    auto* const volume = new QSlider(Qt::Horizontal);
    volume->setRange(0, 100);
    volume->setSingleStep(5);
    volume->setValue(settings.get(volumeSetting));
    QObject::connect(volume, &QSlider::valueChanged, &settings,
                     [&settings](int value) { settings.set(volumeSetting, value); });

    auto* const sound = new QCheckBox(QCoreApplication::translate("Settings", "Play &sounds"));
    sound->setChecked(settings.get(soundOnSetting));
    QObject::connect(sound, &QCheckBox::toggled, &settings,
                     [&settings](bool on) { settings.set(soundOnSetting, on); });

    auto* const body = new QWidget;
    auto* const form = new QFormLayout(body);
    form->setContentsMargins(0, 0, 0, 8);
    form->setSpacing(14);
    form->addRow(QCoreApplication::translate("Settings", "Your &name"), name);
    form->addRow(QCoreApplication::translate("Settings", "&Volume"), volume);
    form->addRow(QString(), sound);
    openDialog(parent, QCoreApplication::translate("Settings", "Settings"), body);
}

} // namespace tercet
