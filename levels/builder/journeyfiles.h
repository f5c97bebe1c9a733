#pragma once

#include "core/game/pack.h"

// The files of the journeys' recipes. A path counts from the folder levels/. Each function throws a
// std::runtime_error that names the file and the cause.
namespace tercet::journey {

inline constexpr int chapterLength = 10;

[[nodiscard]] std::string readText(const std::string& path);
void writeText(const std::string& path, const std::string& text);

[[nodiscard]] Pack readPack(const std::string& path);
void writePack(const std::string& path, const Pack& pack);

} // namespace tercet::journey
