#include "app/scene/stage.h"

#include "app/scene/spritebatch.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace tercet {
namespace {

constexpr qreal piecesZ = 1;
constexpr qreal marksZ = 2;
constexpr qreal effectsZ = 3;

} // namespace

/// One item for all marks: a box on a large board may reach thousands of squares.
class Stage::MarkLayer final : public QGraphicsItem {
public:
    explicit MarkLayer(const Stage& stage) : m_stage(&stage)
    {
        setFlag(ItemUsesExtendedStyleOption);
        setZValue(marksZ);
    }

    void updateBounds()
    {
        QRectF bounds;
        for (const PlacedArt& mark : m_stage->marks())
            bounds |= QRectF(mark.cell.x, mark.cell.y, 1, 1).translated(mark.shift);
        prepareGeometryChange();
        m_bounds = QRectF(bounds.topLeft() * m_stage->scale().cell, bounds.size() * m_stage->scale().cell);
        update();
    }

    [[nodiscard]] QRectF boundingRect() const override { return m_bounds; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/) override
    {
        paintPieces(*painter, m_stage->marks(), m_stage->theme(), m_stage->scale(), option->exposedRect);
    }

private:
    const Stage* m_stage;
    QRectF m_bounds;
};

Stage::Stage(const Theme& theme)
    : m_theme(&theme),
      m_ground(theme),
      m_markLayer(new MarkLayer(*this)),
      m_pieces(new SpriteBatch(piecesZ)),
      m_effects(new SpriteBatch(effectsZ))
{
    setItemIndexMethod(NoIndex);
    addItem(m_pieces);
    addItem(m_markLayer);
    addItem(m_effects);
}

void Stage::setScale(Scale scale)
{
    if (scale != m_scale) {
        m_scale = scale;
        m_ground.setScale(scale);
        for (Sprite* const sprite : std::as_const(m_inUse))
            sprite->rescale(scale);
        m_markLayer->updateBounds();
        update();
    }
}

void Stage::setGround(Ground ground)
{
    m_ground.setGround(std::move(ground));
    m_followed.reset();
    update();
    emit boardResized();
}

void Stage::redrawGround(Ground ground)
{
    if (ground.size != boardSize()) {
        setGround(std::move(ground));
        return;
    }
    m_ground.setGround(std::move(ground));
    update();
}

void Stage::setRim(const std::optional<Tones>& rim)
{
    m_ground.setRim(rim);
    update();
}

QString Stage::cellText(Cell cell) const
{
    return m_cellTexts && m_coverText.isEmpty() && boardSize().contains(cell) ? m_cellTexts(cell) : QString();
}

void Stage::clearSprites()
{
    m_animator.clear();
    m_effectLoad = {};
    m_caption = nullptr;
    m_phase = "idle";
    for (Sprite* const sprite : m_inUse.values())
        release(sprite);
}

Sprite* Stage::takeFromPool(Sprite::Layer layer)
{
    if (m_pool.empty())
        m_pool.push_back(&m_sprites.emplace_back(*m_theme));
    Sprite* const sprite = m_pool.back();
    m_pool.pop_back();
    m_inUse.insert(sprite);
    sprite->reset(layer, layer == Sprite::Layer::Piece ? *m_pieces : *m_effects, m_scale);
    return sprite;
}

Sprite* Stage::add(Art art, QPointF position, Sprite::Layer layer, qreal size)
{
    Sprite* const sprite = takeFromPool(layer);
    sprite->setArt(art, size);
    sprite->setPosition(position);
    sprite->setVisible(true);
    return sprite;
}

Sprite* Stage::addLabel(const QString& text, QPointF position)
{
    Sprite* const sprite = takeFromPool(Sprite::Layer::Text);
    sprite->setText(text);
    positionText(*sprite, position);
    sprite->setVisible(true);
    return sprite;
}

void Stage::positionText(Sprite& text, QPointF position) const
{
    const QSizeF half = text.size() / (2 * m_scale.cell);
    const qreal reach = std::max(0.0, (boardSize().width / 2.0) + groundMargin - half.width());
    const qreal middle = boardSize().width / 2.0;
    text.setPosition({std::clamp(position.x(), middle - reach, middle + reach),
                      std::max(position.y(), half.height() - groundMargin)});
}

void Stage::release(Sprite* sprite)
{
    if (m_inUse.remove(sprite)) {
        sprite->setVisible(false);
        m_pool.push_back(sprite);
    }
}

void Stage::setMarks(std::vector<PlacedArt> marks)
{
    if (marks != m_marks) {
        m_marks = std::move(marks);
        m_markLayer->updateBounds();
        emit marksChanged();
    }
}

void Stage::setRulers(RulerLabels labels)
{
    if (labels != m_rulers) {
        m_rulers = std::move(labels);
        emit rulersChanged();
    }
}

void Stage::setCaption(const QString& text, QPointF position)
{
    release(std::exchange(m_caption, nullptr));
    if (text.isEmpty())
        return;
    constexpr qreal gapPixels = 3;
    m_caption = addLabel(text, position);
    positionText(*m_caption,
                 position - QPointF(0, (m_caption->size().height() + (2 * gapPixels)) / (2 * m_scale.cell)));
}

void Stage::setCoverText(const QString& text)
{
    if (std::exchange(m_coverText, text) != text) {
        update();
        say(text);
    }
}

void Stage::drawForeground(QPainter* painter, const QRectF& exposed)
{
    if (m_coverText.isEmpty())
        return;
    drawBackground(painter, exposed);
    constexpr int fontPixelSize = 16;
    const QPixmap text = m_theme->labelPixmap(m_coverText, fontPixelSize, m_scale.ratio);
    const QSizeF corner =
        ((QSizeF(boardSize().width, boardSize().height) * m_scale.cell) - text.deviceIndependentSize()) / 2;
    painter->drawPixmap(QPointF(corner.width(), corner.height()).toPoint(), text);
}

void Stage::follow(QPointF position)
{
    m_followed = position;
    emit followedMoved();
}

void Stage::drawBackground(QPainter* painter, const QRectF& exposed)
{
    m_ground.paint(*painter, exposed);
}

} // namespace tercet
