#pragma once

#include <QDialog>

class QLabel;
class QProgressBar;

namespace tercet {

/// A bar and Cancel, for work that may take long. It shows itself only if the work is not over in a moment.
/// Cancel rejects it; accept it when the work is done.
class ProgressDialog : public QDialog {
    Q_OBJECT

public:
    ProgressDialog(QWidget* parent, const QString& title);

    /// `fraction` runs from 0 to 1. `detail` may be of any length.
    void setProgress(double fraction, const QString& tally = {}, const QString& detail = {});

private:
    QProgressBar* m_bar;
    QLabel* m_tally;
    QLabel* m_detail;
};

} // namespace tercet
