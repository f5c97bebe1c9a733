#pragma once

#include "app/pages/review/reviewsubject.h"
#include "app/pages/titledpage.h"

#include <functional>

class QComboBox;
class QLineEdit;
class QTableView;

namespace tercet {

class ScoreModel;
class Session;

/// Every finished game, to sort, filter, watch, review and export.
class ScoresPage : public TitledPage {
    Q_OBJECT

public:
    ScoresPage(const Services& services, Session& session);

signals:
    void reviewAsked(const tercet::ReviewSubject& subject);

protected:
    void layOut(const Frame& frame) override;
    void paintBody(GamePainter& painter, const Frame& frame) const override;
    void enter() override;

private:
    void setUpFilters();
    void setUpTable();
    void followRows();
    void reviewChosen();
    void withChosenGame(const std::function<void(const Way&, const QString& title)>& use);
    [[nodiscard]] QString countText() const;

    Session* m_session;
    ScoreModel* m_model;
    GameButton* m_wins;
    GameButton* m_unhelped;
    QComboBox* m_mode;
    QLineEdit* m_search;
    QTableView* m_table;
    GameButton* m_export;
    GameButton* m_review;
    GameButton* m_watch;
};

} // namespace tercet
