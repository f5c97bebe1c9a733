#pragma once

#include "app/pages/services.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace tercet {

class ScoreModel;
class Session;
struct Way;

/// Every finished game, to sort, filter, watch and export.
class ScoresPage : public QWidget {
    Q_OBJECT

public:
    ScoresPage(const Services& services, Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QLayout* makeFilterRow();
    void withChosenGame(const std::function<void(const Way&, const QString& title)>& use);

    Services m_services;
    Session* m_session;
    ScoreModel* m_model;
    QTableView* m_table;
    QLabel* m_count;
};

} // namespace tercet
