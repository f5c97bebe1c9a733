#pragma once

#include "app/pages/services.h"
#include "app/widgets/designspace.h"

namespace tercet {

class GameButton;
class GamePainter;

/// The base of a page that has cards over a world's scenery, below a back button and a title.
class TitledPage : public QWidget {
    Q_OBJECT

protected:
    /// The places of a page's parts, in design units.
    struct Frame {
        DesignSpace space;
        /// Beside the title, for controls.
        QRectF bar;
        QRectF body;
    };

    /// `world` is the id of a World.
    TitledPage(const Services& services, const QString& title, QString world);

    [[nodiscard]] const Services& services() const { return m_services; }
    [[nodiscard]] Frame frame() const;

    /// Places the children. It is called whenever the size changes.
    virtual void layOut(const Frame& frame) = 0;
    virtual void paintBody(GamePainter& painter, const Frame& frame) const = 0;
    /// The player has come to the page.
    virtual void enter() = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    Services m_services;
    QString m_title;
    QString m_world;
    GameButton* m_back;
};

} // namespace tercet
