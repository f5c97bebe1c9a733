// Fits one of the collapse solver's networks by self-play on random boards.
#include "core/collapse/fitter/beamplay.h"
#include "core/collapse/fitter/selfplay.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <memory>
#include <sstream>

namespace tercet::collapse {
namespace {

constexpr std::array<std::string_view, 4> kindNames{"samegame", "popstar", "left", "clicks"};
/// `Network::unit` for each kind, chosen so that outputs are of the order of 1.
constexpr std::array outputUnits{500, 1500, 8, 8};
/// Samples for each step of gradient descent. More are steadier, and slower.
constexpr std::size_t batchSize = 128;
/// Rounds are short, because a value travels back only a few clicks in each.
constexpr std::size_t samplesPerRound = 2048;
constexpr int batchesPerRound = 32;
/// Batches are drawn from so many past samples. More are less correlated, and more out of date.
constexpr int replayBufferSize = 100'000;
/// The samples from which the whitening is found.
constexpr std::size_t whiteningSamples = 30'000;
/// The learning rate falls exponentially from the first to this share of it.
constexpr float firstRate = 0.002F;
constexpr float lastRateShare = 0.03F;

/// Many boards have the size that is usual for this kind of network. The others keep the network general.
Tiles randomBoard(NetworkKind kind, Random& random, bool usual, int maxSide = 16)
{
    const int side = kind == NetworkKind::SameGameScore ? 15 : 10;
    const Size size =
        usual ? Size{side, side} : Size{6 + random.below(maxSide - 5), 6 + random.below(maxSide - 5)};
    const int colors = usual ? 5 : 3 + random.below(random.below(3) == 0 ? 8 : 4);
    // Some boards have more of one colour.
    const int biasPercent = random.below(3) == 0 ? random.below(10) : 0;
    Tiles tiles(size);
    for (const Cell cell : size)
        tiles[cell] = colorAt(random.below(100) < biasPercent ? 0 : random.below(colors));
    return tiles;
}

std::vector<TrainingSample> play(NetworkKind kind, const Network& network, Random& random, std::size_t count)
{
    std::vector<TrainingSample> samples;
    const int usualPercent = kind == NetworkKind::SameGameScore ? 60 : 30;
    while (samples.size() < count)
        selfPlay(randomBoard(kind, random, random.below(100) < usualPercent), kind, network, samples);
    return samples;
}

float meanGain(NetworkKind kind, const Network& network)
{
    constexpr int boards = 300;
    Random random(Seed{99});
    std::vector<TrainingSample> unused;
    float sum = 0;
    for (int i = 0; i < boards; ++i)
        sum += selfPlay(randomBoard(kind, random, true), kind, network, unused);
    return sum / boards;
}

void write(std::ostream& out, const Network& network)
{
    writeLayers(out, network);
    out << network.unit << '\n';
}

void write(std::ostream& out, const TileNetwork& network)
{
    out << "{{";
    for (const TileNetwork::Channels& pattern : network.patterns)
        writeNumbers(out, pattern);
    out << "}},";
    writeNumbers(out, network.averageTile);
    writeLayers(out, network);
}

Network fit(NetworkKind kind, int rounds)
{
    Random random(defaultSeed);
    Network network{};
    std::vector<TrainingSample> replayBuffer = play(kind, network, random, whiteningSamples);
    const auto trainer = std::make_unique<NetworkTrainer>(
        replayBuffer, outputUnits[static_cast<int>(kind)],
        kind == NetworkKind::SameGameScore || kind == NetworkKind::PopStarScore, random);
    replayBuffer.clear();
    std::vector<TrainingSample> batch(batchSize);
    for (int round = 1; round <= rounds; ++round) {
        network = trainer->quantized();
        for (const TrainingSample& sample : play(kind, network, random, samplesPerRound))
            (replayBuffer.size() < replayBufferSize ? replayBuffer.emplace_back()
                                                    : replayBuffer[random.below(replayBufferSize)]) = sample;
        const float rate =
            firstRate * std::pow(lastRateShare, static_cast<float>(round) / static_cast<float>(rounds));
        for (int i = 0; i < batchesPerRound; ++i) {
            for (TrainingSample& sample : batch)
                sample = replayBuffer[random.below(static_cast<int>(replayBuffer.size()))];
            trainer->learn(batch, rate);
        }
        if (round % std::max(1, rounds / 8) == 0)
            std::cout << "round " << round << ": mean gain " << meanGain(kind, network) << '\n' << std::flush;
    }
    return trainer->quantized();
}

/// The tile network has far more weights, and so longer rounds, larger batches and a lower rate.
std::unique_ptr<TileNetwork> fitTiles(int rounds)
{
    constexpr std::size_t scale = 4;
    constexpr int width = 2;
    constexpr int usualPercent = 80;
    constexpr int maxSide = 20;
    constexpr int batches = 48;
    Random random(defaultSeed);
    const auto trainer = std::make_unique<TileTrainer>(random);
    std::vector<TileSample> replayBuffer;
    for (int round = 1; round <= rounds; ++round) {
        const std::unique_ptr<TileNetwork> network = trainer->quantized();
        std::vector<TileSample> samples;
        while (samples.size() < scale * samplesPerRound)
            playBeam(
                randomBoard(NetworkKind::SameGameScore, random, random.below(100) < usualPercent, maxSide),
                *network, width, samples);
        for (TileSample& sample : samples)
            (replayBuffer.size() < replayBufferSize ? replayBuffer.emplace_back()
                                                    : replayBuffer[random.below(replayBufferSize)]) =
                std::move(sample);
        for (int batch = 0; batch < batches; ++batch) {
            for (std::size_t i = 0; i < scale * batchSize; ++i)
                trainer->learnFrom(replayBuffer[random.below(static_cast<int>(replayBuffer.size()))]);
            trainer->step(firstRate / 2 * static_cast<float>(rounds + 1 - round) /
                          static_cast<float>(rounds));
        }
        if (round % std::max(1, rounds / 8) == 0)
            std::cout << "round " << round << '\n' << std::flush;
    }
    return trainer->quantized();
}

} // namespace
} // namespace tercet::collapse

int main(int count, char** arguments)
{
    using namespace tercet::collapse;
    const std::string_view name = count == 4 ? arguments[1] : "";
    const auto index = std::ranges::find(kindNames, name) - kindNames.begin();
    if (index == std::ssize(kindNames) && name != "tiles") {
        std::cerr << "usage: fit-collapse tiles|samegame|popstar|left|clicks ROUNDS OUT.inc\n";
        return 2;
    }
    std::ostringstream text;
    text << "// Written by fit-collapse. See docs/solvers/collapse.md.\n";
    if (name == "tiles")
        write(text, *fitTiles(std::stoi(arguments[2])));
    else
        write(text, fit(static_cast<NetworkKind>(index), std::stoi(arguments[2])));
    return std::ofstream(arguments[3]) << text.str() << std::flush ? 0 : 1;
}
