#include "app/pages/library/progressdialog.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>

namespace tercet {
namespace {

constexpr int progressSteps = 1000;
/// A dialog that came and went sooner would only flicker.
constexpr std::chrono::milliseconds progressDelay{400};

} // namespace

ProgressDialog::ProgressDialog(QWidget* parent, const QString& title)
    : QDialog(parent),
      m_bar(new QProgressBar),
      m_tally(makeLabel(TextRole::Body)),
      m_detail(makeElidedLabel(TextRole::Small))
{
    m_bar->setRange(0, progressSteps);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(title);
    QPushButton* const cancel =
        makeButton(ButtonRole::Normal, QCoreApplication::translate("Dialogs", "Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);

    QVBoxLayout* const column = setUpDialog(*this, title);
    column->addStrut(440);
    column->addWidget(m_bar);
    column->addWidget(m_detail);
    auto* const row = new QHBoxLayout;
    row->addWidget(m_tally, 1);
    row->addWidget(cancel);
    column->addLayout(row);

    auto* const delay = new QTimer(this);
    delay->setSingleShot(true);
    connect(delay, &QTimer::timeout, this, &QDialog::open);
    connect(this, &QDialog::finished, delay, &QTimer::stop);
    delay->start(progressDelay);
}

void ProgressDialog::setProgress(double fraction, const QString& tally, const QString& detail)
{
    m_bar->setValue(qRound(fraction * progressSteps));
    m_tally->setText(tally);
    m_detail->setText(shownName(detail));
}

} // namespace tercet
