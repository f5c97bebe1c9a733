#pragma once

#include "app/scene/animator.h"
#include "app/scene/groundcache.h"
#include "app/scene/sprite.h"

#include <QGraphicsScene>
#include <QSet>
#include <deque>
#include <functional>

namespace tercet {

/// The names of a board's columns, from the left, and of its rows, from the top. Without any it has no
/// rulers.
struct RulerLabels {
    QStringList columns;
    QStringList rows;

    friend bool operator==(const RulerLabels&, const RulerLabels&) = default;
};

/// The scene that every mode draws its board on. From the bottom up it has the ground, the pieces, the
/// marks, and effects and texts. Positions are in cells.
class Stage : public QGraphicsScene {
    Q_OBJECT

public:
    explicit Stage(const Theme& theme);

    [[nodiscard]] const Theme& theme() const { return *m_theme; }
    [[nodiscard]] Animator& animator() { return m_animator; }
    [[nodiscard]] Size boardSize() const { return m_ground.ground().size; }
    [[nodiscard]] Scale scale() const { return m_scale; }
    void setScale(Scale scale);

    /// Shows another board, and resets the zoom.
    void setGround(Ground ground);
    /// The same, but keeps the zoom if the size of the board has not changed.
    void redrawGround(Ground ground);
    /// The frame round the board. It starts without one.
    void setRim(const std::optional<Tones>& rim);
    /// Ends all animation and returns every sprite to the pool.
    void clearSprites();

    /// The stage owns the sprite, and takes it back with `release` or `clearSprites`.
    Sprite* add(Art art, QPointF position, Sprite::Layer layer = Sprite::Layer::Piece, qreal size = 1);
    Sprite* addLabel(const QString& text, QPointF position);
    void release(Sprite* sprite);
    [[nodiscard]] const QSet<Sprite*>& sprites() const { return m_inUse; }

    /// For each kind of effect, the share of its budget that is on show now. At 1, further ones are left out.
    struct EffectLoad {
        qreal particles = 0;
        qreal lights = 0;
        qreal texts = 0;
    };
    [[nodiscard]] EffectLoad& effectLoad() { return m_effectLoad; }

    /// Cursors, selections and highlights. Each call replaces the last.
    void setMarks(std::vector<PlacedArt> marks);
    [[nodiscard]] const std::vector<PlacedArt>& marks() const { return m_marks; }
    /// A label whose lower edge is at `position`. An empty text removes it.
    void setCaption(const QString& text, QPointF position = {});

    /// The view shows them beside the board.
    void setRulers(RulerLabels labels);
    [[nodiscard]] const RulerLabels& rulers() const { return m_rulers; }

    /// Hides the board behind a text. An empty one shows it again.
    void setCoverText(const QString& text);
    [[nodiscard]] const QString& coverText() const { return m_coverText; }

    /// What the animation is doing, for the debug overlay. The name must be a literal.
    void setPhase(const char* phase) { m_phase = phase; }
    [[nodiscard]] const char* phase() const { return m_phase; }

    /// These three are for screen readers: what the cell of the cursor holds; what any cell holds, which is
    /// asked only when a reader wants to know; and words that are shown on the board for a moment.
    void describe(Cell cursor, const QString& content) { emit described(cursor, content); }
    void setCellTexts(std::function<QString(Cell)> texts) { m_cellTexts = std::move(texts); }
    void say(const QString& text) { emit said(text); }
    /// Empty outside the board, and while that is covered.
    [[nodiscard]] QString cellText(Cell cell) const;

    /// Asks the view to keep a position in sight.
    void follow(QPointF position);
    [[nodiscard]] std::optional<QPointF> followed() const { return m_followed; }

signals:
    void boardResized();
    void followedMoved();
    void marksChanged();
    void rulersChanged();
    void described(Cell cursor, const QString& content);
    void said(const QString& text);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    class MarkLayer;

    Sprite* takeFromPool(Sprite::Layer layer);
    /// Keeps a text within the width of the board, which is all that is sure to be in view.
    void positionText(Sprite& text, QPointF position) const;

    const Theme* m_theme;
    Animator m_animator;
    Scale m_scale;
    GroundCache m_ground;
    std::vector<PlacedArt> m_marks;
    MarkLayer* m_markLayer;
    RulerLabels m_rulers;
    /// The pieces are below the marks, and the effects above them.
    SpriteBatch* m_pieces;
    SpriteBatch* m_effects;
    std::deque<Sprite> m_sprites;
    EffectLoad m_effectLoad;
    Sprite* m_caption = nullptr;
    QString m_coverText;
    std::function<QString(Cell)> m_cellTexts;
    const char* m_phase = "idle";
    QSet<Sprite*> m_inUse;
    std::vector<Sprite*> m_pool;
    std::optional<QPointF> m_followed;
};

} // namespace tercet
