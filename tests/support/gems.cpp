#include "tests/support/gems.h"

#include "app/files/qttext.h"

namespace tercet::test {

std::string gemPack(const QString& board, const QString& keys, int rulesVersion)
{
    const std::string marked = "-|wfx=!WFk";
    Rows tiles;
    Rows marks;
    for (const QString& row : board.split('/')) {
        tiles.emplace_back();
        marks.emplace_back();
        for (const char symbol : row.toStdString()) {
            const std::size_t mark = marked.find(symbol);
            const auto background = static_cast<char>('5' + ((tiles.back().size() + (2 * tiles.size())) % 5));
            marks.back() += mark == std::string::npos ? '.' : "-|wfx-|wfk"[mark];
            tiles.back() +=
                mark != std::string::npos ? "0000011110"[mark] : (symbol == '_' ? background : symbol);
        }
    }
    Json::Object level =
        *must(parseJson('{' + QString(keys).replace('\'', '"').toStdString() + '}')).as<Json::Object>();
    Json::Object usual{{"tiles", tiles},
                       {"marks", marks},
                       {"colors", Json::List{2, 3, 4}},
                       {"seed", 1},
                       {"goals", Json::List{Json::Object{{"score", 1'000'000}}}}};
    if (find(level, "seconds") == nullptr)
        usual.emplace_back("moves", 10);
    for (const auto& member : usual) {
        if (find(level, member.first) == nullptr)
            level.push_back(member);
    }
    return writeJson(Json::Object{
        {"tercet", 1}, {"mode", "match3"}, {"rulesVersion", rulesVersion}, {"levels", Json::List{level}}});
}

match3::Game gemGame(const QString& board, const QString& keys, Variant variant)
{
    return dynamic_cast<const match3::Game&>(
        *levelOf(gemPack(board, keys, match3::mechanicsRulesVersion))->start(defaultSeed, variant));
}

match3::Events act(match3::Game& game, std::string_view move)
{
    return must(game.act(match3::unpack(match3::readAction(move).value())));
}

} // namespace tercet::test
