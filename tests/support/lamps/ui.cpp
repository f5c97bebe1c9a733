#include "tests/support/lamps/ui.h"

#include "app/editor/kit.h"
#include "app/play/tilesprites.h"
#include "tests/support/lamps/rules.h"

namespace tercet::lamps {
namespace {

Art lampArt(char lamp)
{
    return {lamp == '1' ? "gem-3" : "block-1"};
}

Picture lampsPicture(const Game& game)
{
    const Rows rows = game.board();
    Picture picture{{sizeOf(rows), {paperOf(sizeOf(rows))}}};
    for (const Cell cell : sizeOf(rows))
        picture.pieces.push_back({lampArt(rows[cell.y][cell.x]), cell});
    return picture;
}

class LampsPresenter final : public Presenter {
public:
    explicit LampsPresenter(const PlayContext& context)
        : m_attempt(&context.attempt),
          m_sprites(context.stage)
    {
    }

    void show(const Game& game) override { m_sprites.show(lampsPicture(game)); }
    void animate(std::span<const Move> /*moves*/) override { show(m_attempt->game()); }

private:
    const Attempt* m_attempt;
    TileSprites m_sprites;
};

class LampsControls final : public Controls {
public:
    explicit LampsControls(const PlayContext& context) : m_attempt(&context.attempt) {}

    void click(Cell cell) { m_attempt->play(cellMove(cell)); }
    void pressed(QPointF position) override { click(cellAt(position)); }
    [[nodiscard]] QString cellText(Cell cell) const override
    {
        return m_attempt->game().board()[cell.y][cell.x] == '1' ? "lit" : "dark";
    }

private:
    Attempt* m_attempt;
};

class LampsKit final : public EditorKit {
public:
    [[nodiscard]] Draft blank() const override { return {.rows = Rows(2, "000")}; }
    [[nodiscard]] int maxSide() const override { return 4; }
    [[nodiscard]] SheetCell background() const override { return {'0'}; }
    [[nodiscard]] std::vector<Brush> brushes() const override
    {
        return {{lampArt('1'), "Lit", [](SheetCell /*cell*/) { return SheetCell{'1'}; }}};
    }
    [[nodiscard]] Ground groundOf(const Sheet& sheet) const override
    {
        return {sheet.size(), {groundLayerOf(sheet, [](SheetCell cell) { return lampArt(cell.tile); })}};
    }
};

class LampsUi final : public ModeUi {
public:
    [[nodiscard]] const Mode& rules() const override { return mode(); }
    [[nodiscard]] QString name() const override { return "Lamps"; }
    [[nodiscard]] Art emblem() const override { return lampArt('1'); }
    [[nodiscard]] std::vector<HelpLine> help() const override
    {
        return {{{emblem()}, "Put out every lamp."}};
    }
    [[nodiscard]] const EditorKit& kit() const override { return m_kit; }
    [[nodiscard]] Picture picture(const Game& game) const override { return lampsPicture(game); }
    [[nodiscard]] QString verdict(const Game& /*game*/) const override { return "Good night."; }

    [[nodiscard]] std::vector<Gauge> gauges(const Game& game,
                                            const std::optional<Best>& /*best*/) const override
    {
        return {{"Flips", QString::number(game.counters().measured)}};
    }

    [[nodiscard]] std::vector<Command> commands(const ModeCommandContext& context) const override
    {
        return {{.id = "corner",
                 .text = "Click the Corner",
                 .section = MenuSection::ViewMode,
                 .shortcuts = {Qt::CTRL | Qt::Key_K},
                 .keys = {Qt::Key_K},
                 .keyLabel = "Corner",
                 .run = [context] { context.controls<LampsControls>().click({0, 0}); },
                 .toolButton = [] { return ToolButton{lampArt('1'), "Corner lamp"}; }}};
    }

    [[nodiscard]] BoardParts mount(const PlayContext& context) const override
    {
        return {.presenter = std::make_unique<LampsPresenter>(context),
                .controls = std::make_unique<LampsControls>(context)};
    }

private:
    LampsKit m_kit;
};

} // namespace

std::unique_ptr<ModeUi> makeUi()
{
    return std::make_unique<LampsUi>();
}

} // namespace tercet::lamps
