#pragma once

#include "app/widgets/award.h"

#include <QWidget>

namespace tercet {

class Session;
struct World;

/// What the play page says about its level: the title, where it belongs, whether it is hard, what it has
/// earned, and its author.
class LevelHeading : public QWidget {
    Q_OBJECT

public:
    /// In design units.
    static constexpr QSizeF fullSize{208, 86};

    LevelHeading(const Theme& theme, QWidget* page);

    /// The session must have an attempt. `modeName` is the place of a level that is in no pack, and
    /// `world` that of a level of a journey.
    void showLevel(const Session& session, const QString& modeName, const World& world);
    void setAward(Award award);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    [[nodiscard]] QPixmap render() const;

    const Theme* m_theme;
    QString m_title;
    QString m_place;
    QString m_author;
    bool m_isHard = false;
    Award m_award;
    /// Outlined words are slow to paint, and what drifts behind them has them painted often.
    QPixmap m_rendering;
};

} // namespace tercet
