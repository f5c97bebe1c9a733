#include "app/editor/randomdialog.h"

#include "app/session/job.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/numberbox.h"
#include "app/widgets/widgets.h"
#include "core/catalog/modes.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QProgressBar>
#include <QRandomGenerator>

#include <limits>

namespace tercet {
namespace {

class RandomDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RandomDialog)

public:
    RandomDialog(QWidget* parent, const Mode& mode, std::function<void(const Pack&)> use)
        : QDialog(parent),
          m_mode(&mode),
          m_use(std::move(use))
    {
        m_difficulty->addItems({tr("Easy"), tr("Medium"), tr("Hard")});
        m_difficulty->setCurrentIndex(1);
        const Generator* generator = solversFor(mode).generator;
        m_version->addItem(tr("Version %1, the newest").arg(generator->version()), generator->version());
        while ((generator = generator->previous()) != nullptr)
            m_version->addItem(tr("Version %1").arg(generator->version()), generator->version());
        m_seed->setNumber(QRandomGenerator::global()->bounded(1, 100'000));
        m_progress->setAccessibleName(tr("Progress"));
        m_progress->setTextVisible(false);
        m_progress->hide();

        auto* const form = new QFormLayout(m_choices);
        form->setContentsMargins({});
        form->setSpacing(12);
        form->addRow(tr("&Difficulty"), m_difficulty);
        form->addRow(tr("&Seed"), m_seed);
        form->addRow(tr("&How many"), m_count);
        form->addRow(tr("&Generator"), m_version);
        form->setRowVisible(m_version, m_version->count() > 1);
        form->addRow(
            makeLabel(TextRole::Small, tr("A friend who makes the same choices gets the same levels.")));

        QPushButton* const cancel = makeButton(ButtonRole::Normal, tr("Cancel"));
        auto* const buttons = new QHBoxLayout;
        buttons->addWidget(m_progress, 3);
        buttons->addStretch(1);
        buttons->addWidget(cancel);
        buttons->addWidget(m_make);
        QVBoxLayout* const column = setUpDialog(*this, tr("New random level"));
        column->addWidget(m_choices);
        column->addLayout(buttons);
        m_make->setDefault(true);

        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(this, &QDialog::finished, &m_job, &Job::cancel);
        connect(&m_job, &Job::stopped, this, &QDialog::reject);
        connect(m_make, &QPushButton::clicked, this, [this] { make(); });
        connect(&m_job, &Job::progressed, this,
                [this] { m_progress->setValue(static_cast<int>(m_job.positions())); });
    }

private:
    void make()
    {
        const BatchRequest request{static_cast<Difficulty>(m_difficulty->currentIndex()),
                                   Seed{static_cast<std::uint32_t>(m_seed->number())},
                                   static_cast<int>(m_count->number()), m_version->currentData().toInt()};
        m_choices->setEnabled(false);
        m_make->setEnabled(false);
        m_progress->setRange(0, request.count == 1 ? 0 : request.count);
        m_progress->show();
        const QString name = m_difficulty->currentText() + ' ' + QString::number(m_seed->number());
        m_job.start(std::chrono::hours(24),
                    [this, mode = m_mode, request, name](const Budget& budget) -> Job::Delivery {
                        Pack pack = generatePack(*mode, request, budget);
                        pack.about.title = name.toStdString();
                        for (int index = 0; index < pack.size(); ++index)
                            pack.levels[index].about.title =
                                pack.about.title + (index == 0 ? "" : '-' + std::to_string(index + 1));
                        return [this, pack] {
                            accept();
                            m_use(pack);
                        };
                    });
    }

    const Mode* m_mode;
    std::function<void(const Pack&)> m_use;
    QWidget* m_choices = new QWidget;
    QComboBox* m_difficulty = new QComboBox;
    QComboBox* m_version = new QComboBox;
    NumberBox* m_seed = new NumberBox(0, std::numeric_limits<std::uint32_t>::max(), tr("Seed"));
    NumberBox* m_count = new NumberBox(1, 1000, tr("How many"));
    QProgressBar* m_progress = new QProgressBar;
    QPushButton* m_make = makeButton(ButtonRole::Primary, tr("Generate"));
    Job m_job;
};

} // namespace

void askForRandomLevels(QWidget* parent, const Mode& mode, const std::function<void(const Pack&)>& use)
{
    (new RandomDialog(parent, mode, use))->open();
}

} // namespace tercet
