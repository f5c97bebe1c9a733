// Only code that depends on a type of this file may be instantiated here: the linker could choose
// any other copy for a processor without AVX2.
#include "core/collapse/kernel/planekernel.h"

#include <immintrin.h>

#include <cstring>

// NOLINTBEGIN(portability-simd-intrinsics)
namespace tercet::collapse {
namespace {

__m256i loadVector(const void* from)
{
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

void storeVector(void* to, __m256i vector)
{
    _mm256_storeu_si256(static_cast<__m256i*>(to), vector);
}

/// A plane of 16 by 16 cells in one register, with the operations that WordPlane describes.
struct VectorPlane {
    static constexpr int columnBits = 16;
    static constexpr int wordCount = 4;

    __m256i bits;

    static VectorPlane load(const Word* from) { return {loadVector(from)}; }
    static VectorPlane repeated(Word word) { return {_mm256_set1_epi64x(static_cast<long long>(word))}; }
    static VectorPlane lowRows(int count)
    {
        return {_mm256_set1_epi16(static_cast<short>((1 << count) - 1))};
    }
    static VectorPlane single(int bit)
    {
        const __m256i shifts = _mm256_sub_epi64(_mm256_set1_epi64x(bit), _mm256_setr_epi64x(0, 64, 128, 192));
        return {_mm256_sllv_epi64(_mm256_set1_epi64x(1), shifts)};
    }

    void store(Word* to) const { storeVector(to, bits); }

    VectorPlane operator&(VectorPlane b) const { return {_mm256_and_si256(bits, b.bits)}; }
    VectorPlane operator|(VectorPlane b) const { return {_mm256_or_si256(bits, b.bits)}; }
    VectorPlane operator^(VectorPlane b) const { return {_mm256_xor_si256(bits, b.bits)}; }
    VectorPlane operator-(VectorPlane b) const { return {_mm256_andnot_si256(b.bits, bits)}; }
    VectorPlane operator~() const { return *this ^ repeated(~Word{0}); }

    [[nodiscard]] VectorPlane plus(VectorPlane b) const { return {_mm256_add_epi16(bits, b.bits)}; }
    [[nodiscard]] VectorPlane up() const { return plus(*this); }
    [[nodiscard]] VectorPlane down(int rows = 1) const { return {_mm256_srli_epi16(bits, rows)}; }
    [[nodiscard]] VectorPlane right() const { return rightBy<1>(); }
    [[nodiscard]] VectorPlane left() const
    {
        return {_mm256_alignr_epi8(_mm256_permute2x128_si256(bits, bits, 0x81), bits, 2)};
    }
    [[nodiscard]] VectorPlane wholeColumns() const
    {
        return ~VectorPlane{_mm256_cmpeq_epi16(bits, _mm256_setzero_si256())};
    }
    [[nodiscard]] VectorPlane andRightOf() const
    {
        VectorPlane cells = *this | rightBy<1>();
        cells = cells | cells.rightBy<2>();
        cells = cells | cells.rightBy<4>();
        return cells | cells.rightBy<8>();
    }

    [[nodiscard]] bool any() const { return _mm256_testz_si256(bits, bits) == 0; }

    [[nodiscard]] int count() const
    {
        std::array<Word, wordCount> words{};
        store(words.data());
        return static_cast<int>(_mm_popcnt_u64(words[0]) + _mm_popcnt_u64(words[1]) +
                                _mm_popcnt_u64(words[2]) + _mm_popcnt_u64(words[3]));
    }

    [[nodiscard]] int firstBit(unsigned start = 0) const
    {
        std::array<Word, wordCount> words{};
        store(words.data());
        // A bit for each word that is not zero. Times 17 repeats these four bits, so the scan can wrap round.
        const auto nonZero = static_cast<unsigned>(
            15 ^ _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(bits, _mm256_setzero_si256()))));
        const unsigned word = (start + _tzcnt_u32((nonZero * 17) >> start)) % wordCount;
        return static_cast<int>((word * 64) + static_cast<unsigned>(_tzcnt_u64(words[word])));
    }

    /// Interleaves and adds the counts of the bytes, until each half of a register has one for each plane.
    static void addCounts(const std::array<VectorPlane, 16>& planes, std::int16_t* sums)
    {
        const auto two = [&](int i) {
            const __m256i a = planes[i].byteCounts();
            const __m256i b = planes[i + 1].byteCounts();
            return _mm256_add_epi8(_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b));
        };
        const auto four = [&](int i) {
            const __m256i a = two(i);
            const __m256i b = two(i + 2);
            return _mm256_add_epi8(_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b));
        };
        const auto eight = [&](int i) {
            const __m256i a = four(i);
            const __m256i b = four(i + 4);
            return _mm256_add_epi8(_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
        };
        const __m256i a = eight(0);
        const __m256i b = eight(8);
        const __m256i halves = _mm256_add_epi8(_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
        const __m256i counts = _mm256_add_epi16(_mm256_cvtepu8_epi16(_mm256_castsi256_si128(halves)),
                                                _mm256_cvtepu8_epi16(_mm256_extracti128_si256(halves, 1)));
        storeVector(sums, _mm256_add_epi16(loadVector(sums), counts));
    }

    template <int Columns>
    [[nodiscard]] VectorPlane rightBy() const
    {
        return {_mm256_alignr_epi8(bits, _mm256_permute2x128_si256(bits, bits, 0x08), 16 - (2 * Columns))};
    }

    /// The number of set bits in each byte, by looking up each half of the byte.
    [[nodiscard]] __m256i byteCounts() const
    {
        const __m256i table =
            _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        const VectorPlane nibbles{_mm256_set1_epi8(15)};
        return _mm256_add_epi8(_mm256_shuffle_epi8(table, (*this & nibbles).bits),
                               _mm256_shuffle_epi8(table, (down(4) & nibbles).bits));
    }
};

/// Bit counts and network layers with the results of PortableCpu in kernel.cpp.
struct Avx2Cpu {
    static int countBits(Word word) { return static_cast<int>(_mm_popcnt_u64(word)); }

    template <int Inputs, int Outputs>
    static std::array<std::int32_t, Outputs> sums(const DenseLayer<Inputs, Outputs>& layer,
                                                  const std::array<std::int16_t, std::size_t{Inputs}>& inputs)
    {
        std::array<VectorPlane, Outputs / 8> parts{};
        for (std::size_t i = 0; i < parts.size(); ++i)
            parts[i].bits = loadVector(&layer.biases[8 * i]);
        for (std::size_t input = 0; input < Inputs; input += 2) {
            std::int32_t pair = 0;
            std::memcpy(&pair, &inputs[input], sizeof pair);
            for (std::size_t i = 0; i < parts.size(); ++i) {
                const __m256i weights = loadVector(&layer.weights[(input * Outputs) + (16 * i)]);
                parts[i].bits =
                    _mm256_add_epi32(parts[i].bits, _mm256_madd_epi16(_mm256_set1_epi32(pair), weights));
            }
        }
        std::array<std::int32_t, Outputs> sums{};
        for (std::size_t i = 0; i < parts.size(); ++i)
            storeVector(&sums[8 * i], parts[i].bits);
        return sums;
    }

    template <std::size_t Count>
    static std::array<std::int16_t, Count> rectified(const std::array<std::int32_t, Count>& sums, int shift)
    {
        std::array<std::int16_t, Count> values{};
        for (std::size_t i = 0; i < Count; i += 16) {
            const __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(loadVector(&sums[i]), shift),
                                                      _mm256_srai_epi32(loadVector(&sums[i + 8]), shift));
            storeVector(&values[i],
                        _mm256_max_epi16(_mm256_permute4x64_epi64(packed, 0xd8), _mm256_setzero_si256()));
        }
        return values;
    }
};

} // namespace

const Kernel& avx2KernelFor(int width, int height)
{
    return smallestKernel<Avx2Cpu, VectorPlane>(width, height);
}

} // namespace tercet::collapse
// NOLINTEND(portability-simd-intrinsics)
