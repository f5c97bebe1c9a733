#pragma once

#include "app/files/results.h"
#include "app/pages/review/reviewsubject.h"
#include "app/pages/services.h"
#include "app/session/job.h"

#include <QDialog>

class QLabel;
class QTableView;

namespace tercet {

class ClassModel;

/// Replays the games that a class has handed in, and shows them by pupil and level. It reads them, and looks
/// for where they went wrong, off the window's thread.
class ResultsDialog : public QDialog {
    Q_OBJECT

public:
    /// `path` is a folder, or one pupil's file.
    ResultsDialog(QWidget* parent, const Services& services, const QString& path);

signals:
    /// It has hidden itself for these two, and can be opened again.
    void watchAsked(const tercet::Way& way);
    void reviewAsked(const tercet::ReviewSubject& subject);

private:
    void read(const QString& path);
    void showResults(Results results);
    void searchLevel(int level);
    void refreshButtons();
    void watchChosen();
    void reviewChosen();
    void exportCsv();

    Services m_services;
    Results m_results;
    ClassModel* m_model = nullptr;
    QLabel* m_remark;
    QTableView* m_table;
    QPushButton* m_export;
    QPushButton* m_review;
    QPushButton* m_watch;
    Job m_job;
};

} // namespace tercet
