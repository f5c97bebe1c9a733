#include "core/sokoban/screenshot/pitch.h"

#include "core/sokoban/screenshot/edges.h"

#include <algorithm>
#include <cmath>

namespace tercet::sokoban::screenshot {
namespace {

/// A board has at least three tiles each way, of which a little may be cut off.
constexpr double minTilesAcross = 2.8;
/// The most that a tile's longer side may be of its shorter one.
constexpr double maxTileAspect = 1.7;
/// Pitches that differ by less than this share are taken for one.
constexpr double samePitchShare = 0.03;

struct Echo {
    double strength = 0;
    /// The centre of its weight.
    double shift = 0;
};

/// A shift that is not whole splits its echo between two pixels.
Echo echoNear(const Echoes& echoes, double shift)
{
    constexpr double reach = 1.6;
    Echo echo;
    for (int i = std::max(0, static_cast<int>(shift - reach)); i < shift + reach && i < std::ssize(echoes);
         ++i) {
        const double weight = echoes[i] * std::clamp(reach - std::abs(i - shift), 0.0, 1.0);
        echo.strength += weight;
        echo.shift += weight * i;
    }
    echo.shift = echo.strength > 0 ? echo.shift / echo.strength : shift;
    return echo;
}

/// A comb over the first multiples. The roots keep one loud echo from outweighing several that agree.
double combStrength(const Echoes& echoes, double pitch)
{
    double sum = 0;
    int multiple = 0;
    for (const double weight : {1.0, 0.8, 0.5, 0.4})
        sum += weight * std::sqrt(echoNear(echoes, ++multiple * pitch).strength);
    // Small pitches are mostly those of textures.
    constexpr double usualPitch = 19;
    return sum * std::sqrt(std::min(1.0, pitch / usualPitch));
}

/// A least-squares fit through the echoes of ever further multiples.
double refinedPitch(const Echoes& echoes, double pitch)
{
    // An echo that is weaker than this share of the first is more likely to be chance.
    constexpr double minShare = 0.05;
    const double first = echoNear(echoes, pitch).strength;
    double shifts = 0;
    double multiples = 0;
    for (int multiple = 1; multiple * pitch < static_cast<double>(echoes.size()) && multiple < 256;
         ++multiple) {
        const Echo echo = echoNear(echoes, echoNear(echoes, multiple * pitch).shift);
        if (echo.strength <= minShare * first)
            continue;
        shifts += echo.strength * multiple * echo.shift;
        multiples += echo.strength * multiple * multiple;
        if (multiple > 1)
            pitch = shifts / multiples;
    }
    return pitch;
}

/// The pitches up to `maxPitch` at which `strength` peaks, the strongest first.
template <typename Strength>
std::vector<double> peaksOf(double maxPitch, std::size_t count, Strength strength)
{
    constexpr double step = 0.125;
    std::vector<std::pair<double, double>> all;
    for (int i = 0; minPitch + (i * step) <= maxPitch; ++i)
        all.emplace_back(strength(minPitch + (i * step)), minPitch + (i * step));
    std::ranges::sort(all, std::greater());
    std::vector<double> peaks;
    for (const auto& [value, pitch] : all) {
        const auto isNear = [at = pitch](double other) {
            return std::abs(other - at) < 1.2 + (samePitchShare * at);
        };
        if (value > 0 && peaks.size() < count && std::ranges::none_of(peaks, isNear))
            peaks.push_back(pitch);
    }
    return peaks;
}

/// The shift at which most edges repeat.
int loudestShift(const Echoes& echoes)
{
    int loudest = 0;
    for (auto shift = static_cast<int>(minPitch); shift < std::ssize(echoes); ++shift) {
        if (loudest == 0 || echoNear(echoes, shift).strength > echoNear(echoes, loudest).strength)
            loudest = shift;
    }
    return loudest;
}

/// The pairs of pitches that these echoes suggest, the likeliest first.
std::vector<std::pair<double, double>> pitchPairs(const Echoes& across, const Echoes& down,
                                                  const Area& within)
{
    const auto combed = [](const Echoes& echoes) {
        return [&echoes](double pitch) { return combStrength(echoes, pitch); };
    };
    const std::vector<double> xs = peaksOf(within.width / minTilesAcross, 3, combed(across));
    const std::vector<double> ys = peaksOf(within.height / minTilesAcross, 3, combed(down));
    const auto squareStrength = [&](double pitch) {
        return combStrength(across, pitch) * combStrength(down, pitch);
    };
    std::vector<std::pair<double, double>> pairs;
    for (const double pitch :
         peaksOf(std::min(within.width, within.height) / minTilesAcross, 4, squareStrength))
        pairs.emplace_back(pitch, pitch);
    // A regular level repeats most at a multiple of its pitch.
    constexpr double minShare = 0.5;
    for (int parts = 2; parts <= 6 && !pairs.empty(); ++parts) {
        const double whole = pairs.front().first;
        if (whole / parts >= minPitch && squareStrength(whole / parts) > minShare * squareStrength(whole))
            pairs.emplace(pairs.begin() + 1, whole / parts, whole / parts);
    }

    // Few programs have oblong tiles, so only the two best pairs get a turn.
    std::vector<std::pair<double, double>> oblongs;
    for (const double x : xs) {
        for (const double y : ys) {
            if (std::max(x, y) <= maxTileAspect * std::min(x, y))
                oblongs.emplace_back(x, y);
        }
    }
    const auto strength = [&](std::pair<double, double> pair) {
        return combStrength(across, pair.first) * combStrength(down, pair.second);
    };
    std::ranges::stable_sort(oblongs, std::greater(), strength);
    for (std::size_t i = 0; i < std::min<std::size_t>(2, oblongs.size()); ++i)
        pairs.insert(pairs.begin() +
                         std::min<std::ptrdiff_t>(std::ssize(pairs), 1 + (2 * static_cast<int>(i))),
                     oblongs[i]);
    return pairs;
}

/// Adds each pitch with its turn, which is its place among those of its round.
void addPitches(Edges across, Edges down, const Area& within, int rounds,
                std::vector<std::pair<int, Pitch>>& found)
{
    for (int round = 0; round < rounds; ++round) {
        const Echoes xs = across.echoes();
        const Echoes ys = down.echoes();
        int turn = 0;
        for (const auto& [x, y] : pitchPairs(xs, ys, within)) {
            Pitch pitch{refinedPitch(xs, x), refinedPitch(ys, y)};
            const auto [left, right] = across.spanOfRepeats(pitch.x);
            const auto [top, bottom] = down.spanOfRepeats(pitch.y);
            pitch.core = {within.left + left, within.top + top, static_cast<double>(right - left),
                          static_cast<double>(bottom - top)};
            found.emplace_back(turn++, pitch);
        }
        // A patterned background or lines of text drown the board, so the next round goes without them.
        across.eraseRepeats(loudestShift(xs));
        down.eraseRepeats(loudestShift(ys));
    }
}

} // namespace

std::vector<Pitch> likelyPitches(const Pixels& pixels, const Area& within, int rounds)
{
    std::vector<std::pair<int, Pitch>> found;
    for (const Edges::Kind kind : {Edges::Kind::Bold, Edges::Kind::Fine})
        addPitches({pixels, within, false, kind}, {pixels, within, true, kind}, within, rounds, found);
    std::ranges::stable_sort(found, {}, &std::pair<int, Pitch>::first);
    std::vector<Pitch> pitches;
    for (const auto& [turn, pitch] : found) {
        const auto isSame = [x = pitch.x, y = pitch.y](const Pitch& other) {
            return std::abs(other.x - x) < samePitchShare * x && std::abs(other.y - y) < samePitchShare * y;
        };
        if (std::ranges::none_of(pitches, isSame))
            pitches.push_back(pitch);
    }
    return pitches;
}

} // namespace tercet::sokoban::screenshot
