#pragma once

#include "app/pages/review/reviewtext.h"

#include <QWidget>

namespace tercet {

class ChoiceButton;
class GameButton;
class GamePainter;
class Theme;

/// The card beside the board of the review page.
class ReviewCard : public QWidget {
    Q_OBJECT

public:
    /// In design units, with the shadow.
    static constexpr QSizeF fullSize{544, 536};

    ReviewCard(const Theme& theme, QWidget* page);

    void setContent(CardContent content);
    [[nodiscard]] const CardContent& content() const { return m_content; }

signals:
    void decisionChosen(int decision);
    /// To the moment before if `direction` is -1, or the next if it is 1.
    void stepped(int direction);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class RowButton;

    void layOut();
    void paintBelowText(GamePainter& painter) const;

    const Theme* m_theme;
    CardContent m_content;
    std::array<RowButton*, 4> m_rows{};
    GameButton* m_previous;
    GameButton* m_next;
    ChoiceButton* m_secondary;
    ChoiceButton* m_primary;
};

} // namespace tercet
