// Fits one of the collapse solver's networks by self-play on random boards.
#include "tests/fitting/selfplay.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <memory>

namespace tercet::collapse {
namespace {

constexpr std::array<std::string_view, 4> kindNames{"samegame", "popstar", "left", "clicks"};
constexpr std::array units{500, 1500, 8, 8};
constexpr std::size_t batchSize = 128;
/// Rounds are short, because a value travels back only a few clicks in each.
constexpr std::size_t samplesPerRound = 2048;
constexpr int batchesPerRound = 32;
constexpr int remembered = 100'000;

/// Many boards have the size that is usual for the kind. The others keep the network general.
Tiles randomBoard(NetworkKind kind, Random& random, bool usual)
{
    const int side = kind == NetworkKind::SameGameScore ? 15 : 10;
    const Size size = usual ? Size{side, side} : Size{6 + random.below(11), 6 + random.below(11)};
    const int colors = usual ? 5 : 3 + random.below(random.below(3) == 0 ? 8 : 4);
    const int favour = random.below(3) == 0 ? random.below(10) : 0;
    Tiles tiles(size);
    for (const Cell cell : size)
        tiles[cell] = colorAt(random.below(100) < favour ? 0 : random.below(colors));
    return tiles;
}

std::vector<Sample> play(NetworkKind kind, const Network& network, Random& random, std::size_t count)
{
    std::vector<Sample> samples;
    const int usualPercent = kind == NetworkKind::SameGameScore ? 60 : 30;
    while (samples.size() < count)
        selfPlay(randomBoard(kind, random, random.below(100) < usualPercent), kind, network, samples);
    return samples;
}

float meanGain(NetworkKind kind, const Network& network)
{
    constexpr int boards = 300;
    Random random(Seed{99});
    std::vector<Sample> unused;
    float sum = 0;
    for (int i = 0; i < boards; ++i)
        sum += selfPlay(randomBoard(kind, random, true), kind, network, unused);
    return sum / boards;
}

template <typename Numbers>
void writeNumbers(std::ostream& out, const Numbers& numbers)
{
    out << '{';
    for (std::size_t i = 0; i < numbers.size(); ++i)
        out << (i % 96 == 0 ? "\n" : "") << numbers[i] << ',';
    out << "},";
}

bool write(const Network& network, const std::string& path)
{
    std::ofstream out(path);
    out << "// Written by fit-collapse. See docs/solvers.md.\n";
    const auto writeLayer = [&](const auto& layer) {
        out << '{';
        writeNumbers(out, layer.weights);
        writeNumbers(out, layer.biases);
        out << "},\n";
    };
    writeLayer(network.first);
    writeLayer(network.second);
    writeLayer(network.last);
    return static_cast<bool>(out << network.unit << '\n' << std::flush);
}

Network fit(NetworkKind kind, int rounds)
{
    Random random(defaultSeed);
    Network network{};
    std::vector<Sample> memory = play(kind, network, random, 30'000);
    const auto learner = std::make_unique<Learner>(
        memory, units[static_cast<int>(kind)],
        kind == NetworkKind::SameGameScore || kind == NetworkKind::PopStarScore, random);
    memory.clear();
    std::vector<Sample> batch(batchSize);
    for (int round = 1; round <= rounds; ++round) {
        network = learner->rounded();
        for (const Sample& sample : play(kind, network, random, samplesPerRound))
            (memory.size() < remembered ? memory.emplace_back() : memory[random.below(remembered)]) = sample;
        const float rate = 0.002F * std::pow(0.03F, static_cast<float>(round) / static_cast<float>(rounds));
        for (int i = 0; i < batchesPerRound; ++i) {
            for (Sample& sample : batch)
                sample = memory[random.below(static_cast<int>(memory.size()))];
            learner->learn(batch, rate);
        }
        if (round % std::max(1, rounds / 8) == 0)
            std::cout << "round " << round << ": mean gain " << meanGain(kind, network) << '\n' << std::flush;
    }
    return learner->rounded();
}

} // namespace
} // namespace tercet::collapse

int main(int count, char** arguments)
{
    using namespace tercet::collapse;
    const auto index = std::ranges::find(kindNames, count == 4 ? arguments[1] : "") - kindNames.begin();
    if (index == std::ssize(kindNames)) {
        std::cerr << "usage: fit-collapse samegame|popstar|left|clicks ROUNDS OUT.inc\n";
        return 2;
    }
    return write(fit(static_cast<NetworkKind>(index), std::stoi(arguments[2])), arguments[3]) ? 0 : 1;
}
