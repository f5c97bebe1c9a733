#pragma once

// For the files that are compiled for AVX2. They may instantiate only code that depends on a type of this
// file: the linker could choose any other copy for a processor without AVX2.
#include "core/collapse/kernel/kernel.h"

#include <immintrin.h>

#include <cstring>
#include <utility>

// NOLINTBEGIN(portability-simd-intrinsics)
namespace tercet::collapse {

/// One register, so that it can be the element of an array.
struct Vector {
    __m256i bits;
};

inline __m256i loadVector(const void* from)
{
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

inline void storeVector(void* to, __m256i vector)
{
    _mm256_storeu_si256(static_cast<__m256i*>(to), vector);
}

/// A plane in a few registers, with the operations that WordPlane describes. A column is 16 or 32 bits.
template <int ColumnBits, int Vectors>
struct VectorPlane {
    static constexpr int columnBits = ColumnBits;
    static constexpr int wordCount = 4 * Vectors;
    static constexpr int columnBytes = ColumnBits / 8;

    std::array<Vector, Vectors> parts;

    template <typename VectorAt>
    static VectorPlane fromVectors(VectorAt vectorAt)
    {
        return [&]<int... Indices>(std::integer_sequence<int, Indices...>) {
            return VectorPlane{{Vector{vectorAt(Indices)}...}};
        }(std::make_integer_sequence<int, Vectors>());
    }

    /// Zero beyond both ends.
    [[nodiscard]] __m256i at(int i) const
    {
        return i >= 0 && i < Vectors ? parts[i].bits : _mm256_setzero_si256();
    }

    static VectorPlane load(const Word* from)
    {
        return fromVectors([&](int i) { return loadVector(from + (std::ptrdiff_t{4} * i)); });
    }
    static VectorPlane repeated(Word word)
    {
        return fromVectors([&](int) { return _mm256_set1_epi64x(static_cast<long long>(word)); });
    }
    static VectorPlane lowRows(int count)
    {
        constexpr Word bottoms = ~Word{0} / (~Word{0} >> (64 - ColumnBits));
        return repeated((bottoms << count) - bottoms);
    }
    static VectorPlane single(int bit)
    {
        return fromVectors([&](int i) {
            const __m256i shifts =
                _mm256_sub_epi64(_mm256_set1_epi64x(bit - (256 * i)), _mm256_setr_epi64x(0, 64, 128, 192));
            return _mm256_sllv_epi64(_mm256_set1_epi64x(1), shifts);
        });
    }

    void store(Word* to) const
    {
        for (int i = 0; i < Vectors; ++i)
            storeVector(to + (std::ptrdiff_t{4} * i), at(i));
    }

    VectorPlane operator&(const VectorPlane& b) const
    {
        return fromVectors([&](int i) { return _mm256_and_si256(at(i), b.at(i)); });
    }
    VectorPlane operator|(const VectorPlane& b) const
    {
        return fromVectors([&](int i) { return _mm256_or_si256(at(i), b.at(i)); });
    }
    VectorPlane operator^(const VectorPlane& b) const
    {
        return fromVectors([&](int i) { return _mm256_xor_si256(at(i), b.at(i)); });
    }
    VectorPlane operator-(const VectorPlane& b) const
    {
        return fromVectors([&](int i) { return _mm256_andnot_si256(b.at(i), at(i)); });
    }
    VectorPlane operator~() const { return *this ^ repeated(~Word{0}); }

    [[nodiscard]] VectorPlane plus(const VectorPlane& b) const
    {
        return fromVectors([&](int i) {
            return ColumnBits == 16 ? _mm256_add_epi16(at(i), b.at(i)) : _mm256_add_epi32(at(i), b.at(i));
        });
    }
    [[nodiscard]] VectorPlane up() const { return plus(*this); }
    [[nodiscard]] VectorPlane down(int rows = 1) const
    {
        return fromVectors([&](int i) {
            return ColumnBits == 16 ? _mm256_srli_epi16(at(i), rows) : _mm256_srli_epi32(at(i), rows);
        });
    }
    [[nodiscard]] VectorPlane right() const { return rightByBytes<columnBytes>(); }
    [[nodiscard]] VectorPlane left() const
    {
        return fromVectors([&](int i) {
            return _mm256_alignr_epi8(_mm256_permute2x128_si256(at(i), at(i + 1), 0x21), at(i), columnBytes);
        });
    }
    [[nodiscard]] VectorPlane wholeColumns() const
    {
        const __m256i zero = _mm256_setzero_si256();
        return ~fromVectors([&](int i) {
            return ColumnBits == 16 ? _mm256_cmpeq_epi16(at(i), zero) : _mm256_cmpeq_epi32(at(i), zero);
        });
    }
    [[nodiscard]] VectorPlane andRightOf() const
    {
        VectorPlane cells = *this | right();
        if constexpr (ColumnBits == 16)
            cells = cells | cells.template rightByBytes<4>();
        cells = cells | cells.template rightByBytes<8>();
        cells = cells | cells.template rightByBytes<16>();
        for (int i = 1; i < Vectors; ++i)
            cells.parts[i].bits = _mm256_or_si256(cells.at(i), cells.at(i - 1));
        return cells;
    }

    [[nodiscard]] bool any() const
    {
        __m256i all = at(0);
        for (int i = 1; i < Vectors; ++i)
            all = _mm256_or_si256(all, at(i));
        return _mm256_testz_si256(all, all) == 0;
    }

    [[nodiscard]] int count() const
    {
        std::array<Word, wordCount> words{};
        store(words.data());
        int sum = 0;
        for (const Word word : words)
            sum += static_cast<int>(_mm_popcnt_u64(word));
        return sum;
    }

    [[nodiscard]] int firstBit(unsigned start = 0) const
    {
        std::array<Word, wordCount> words{};
        store(words.data());
        // A bit for each word that is not zero. They are repeated, so the scan can wrap round.
        unsigned nonZero = 0;
        for (int i = 0; i < Vectors; ++i) {
            const __m256i isZero = _mm256_cmpeq_epi64(at(i), _mm256_setzero_si256());
            nonZero |= static_cast<unsigned>(15 ^ _mm256_movemask_pd(_mm256_castsi256_pd(isZero))) << (4 * i);
        }
        const unsigned word = (start + _tzcnt_u32((nonZero | (nonZero << wordCount)) >> start)) % wordCount;
        return static_cast<int>((word * 64) + static_cast<unsigned>(_tzcnt_u64(words[word])));
    }

    static void addCounts(const std::array<VectorPlane, 16>& planes, std::int16_t* sums)
    {
        for (int part = 0; part < Vectors; ++part)
            addCountsOfPart(planes, part, sums);
    }

    /// Interleaves and adds the counts of the bytes, until each half of a register has one for each plane.
    static void addCountsOfPart(const std::array<VectorPlane, 16>& planes, int part, std::int16_t* sums)
    {
        const auto two = [&](int i) {
            const __m256i a = byteCounts(planes[i].at(part));
            const __m256i b = byteCounts(planes[i + 1].at(part));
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

    /// By up to half a register.
    template <int Bytes>
    [[nodiscard]] VectorPlane rightByBytes() const
    {
        return fromVectors([&](int i) {
            return _mm256_alignr_epi8(at(i), _mm256_permute2x128_si256(at(i - 1), at(i), 0x21), 16 - Bytes);
        });
    }

    /// The number of set bits in each byte, by looking up each half of the byte.
    [[nodiscard]] static __m256i byteCounts(__m256i bits)
    {
        const __m256i table =
            _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        const __m256i nibbles = _mm256_set1_epi8(15);
        return _mm256_add_epi8(
            _mm256_shuffle_epi8(table, _mm256_and_si256(bits, nibbles)),
            _mm256_shuffle_epi8(table, _mm256_and_si256(_mm256_srli_epi16(bits, 4), nibbles)));
    }
};

/// Bit counts and network layers with the results of PortableCpu.
struct Avx2Cpu {
    template <int ColumnBits, int Words>
    using Plane = VectorPlane<ColumnBits, Words / 4>;

    static int countBits(Word word) { return static_cast<int>(_mm_popcnt_u64(word)); }
    static void prefetch(const void* address)
    {
        _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
    }
    static int leadingZeros(Word word) { return static_cast<int>(_lzcnt_u64(word)); }

    template <std::size_t Count>
    static void add(std::array<std::int16_t, Count>& sums, const std::array<std::int16_t, Count>& values)
    {
        for (std::size_t i = 0; i < Count; i += 16)
            storeVector(&sums[i], _mm256_add_epi16(loadVector(&sums[i]), loadVector(&values[i])));
    }

    template <int Inputs, int Outputs>
    static std::array<std::int32_t, Outputs> sums(const DenseLayer<Inputs, Outputs>& layer,
                                                  const std::array<std::int16_t, std::size_t{Inputs}>& inputs)
    {
        std::array<Vector, Outputs / 8> parts{};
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

} // namespace tercet::collapse
// NOLINTEND(portability-simd-intrinsics)
