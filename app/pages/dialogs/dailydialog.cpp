#include "app/pages/dialogs/dailydialog.h"

#include "app/play/modeuis.h"
#include "app/scene/theme.h"
#include "app/session/session.h"
#include "app/storage/dailies.h"
#include "app/storage/profile.h"
#include "app/widgets/widgets.h"
#include "core/catalog/modes.h"
#include "core/game/generator.h"

#include <QHBoxLayout>
#include <QListWidget>

namespace tercet {

DailyDialog::DailyDialog(QWidget* parent, const Services& services, Session& session, const Mode* mode)
    : ListDialog(parent, tr("Daily puzzles"), {}),
      m_services(services),
      m_session(&session),
      m_status(makeLabel(TextRole::Muted,
                         tr("%1. Everybody gets the same ones.").arg(m_today.toString(Qt::ISODate))))
{
    auto* const header = new QHBoxLayout;
    header->addWidget(m_status);
    addHeader(header);
    addButton(tr("Play"), [this](int row) { play(*m_modes[row]); }, true);
    connect(this, &QDialog::finished, &m_job, &Job::cancel);
    connect(&m_job, &Job::stopped, this, &QDialog::reject);

    for (const auto& ui : services.modes) {
        if (solversFor(ui->rules()).generator == nullptr)
            continue;
        m_modes.push_back(&ui->rules());
        const bool won = hasWonDaily(services.profile, ui->rules(), m_today);
        QString detail = won ? tr("Won today.") : tr("Today's is waiting.");
        if (const int streak = streakOf(services.profile, ui->rules(), m_today); streak > 0)
            detail += ' ' + tr("Streak: %n day(s).", nullptr, streak);
        addItem({ui->name(), detail,
                 services.theme.pixmap(won ? Art{"tick"} : ui->emblem(), 48, devicePixelRatioF())});
        if (&ui->rules() == mode || list().count() == 1)
            list().setCurrentRow(list().count() - 1);
    }
    resize(460, 400);
}

void DailyDialog::play(const Mode& mode)
{
    m_status->setText(tr("Making the puzzle\u2026"));
    m_job.start(std::chrono::hours(1), [this, &mode, day = m_today](const Budget& budget) -> Job::Delivery {
        Pack pack = generatePack(mode, dailyRequest(day.year(), day.month(), day.day()), budget);
        if (pack.levels.empty())
            return [] {};
        pack.levels.front().about.title = tr("Daily %1").arg(day.toString(Qt::ISODate)).toStdString();
        return [this, game = SideGame::generated(pack)] {
            accept();
            m_session->playDaily(game, m_today);
        };
    });
}

} // namespace tercet
