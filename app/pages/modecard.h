#pragma once

#include "app/scene/picture.h"

#include <QAbstractButton>

namespace tercet {

class Theme;

/// A mode on the home page: a board, its name, and how far the player has come.
class ModeCard : public QAbstractButton {
    Q_OBJECT

public:
    ModeCard(const Theme& theme, const QString& name);

    void setProgress(Picture picture, int solved, int total);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Theme* m_theme;
    Picture m_picture;
    QPixmap m_thumbnail;
    int m_solved = 0;
    int m_total = 0;
};

} // namespace tercet
