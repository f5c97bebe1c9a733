#include "levels/builder/journeyfiles.h"

#include "core/base/errortext.h"
#include "core/catalog/packjson.h"

#include <fstream>
#include <iterator>
#include <stdexcept>

namespace tercet::journey {

std::string readText(const std::string& path)
{
    std::ifstream file(TERCET_ROOT "/levels/" + path, std::ios::binary);
    if (!file)
        throw std::runtime_error(path + ": cannot be read");
    return {std::istreambuf_iterator<char>(file), {}};
}

void writeText(const std::string& path, const std::string& text)
{
    if (!(std::ofstream(TERCET_ROOT "/levels/" + path, std::ios::binary) << text).flush())
        throw std::runtime_error(path + ": cannot be written");
}

Pack readPack(const std::string& path)
{
    Result<Pack> pack = readPackJson(readText(path));
    if (!pack)
        throw std::runtime_error(describe(pack.error().at({.file = path})));
    return std::move(*pack);
}

void writePack(const std::string& path, const Pack& pack)
{
    writeText(path, writePackJson(pack));
}

} // namespace tercet::journey
