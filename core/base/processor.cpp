#include "core/base/processor.h"

#if defined(_MSC_VER) && defined(_M_X64)
#include <intrin.h>

#include <array>
#endif

namespace tercet {

bool hasAvx2()
{
#if defined(_MSC_VER) && defined(_M_X64)
    // Each call fills EAX, EBX, ECX and EDX.
    const auto leaf = [](int number) {
        std::array<int, 4> registers{};
        __cpuidex(registers.data(), number, 0);
        return registers;
    };
    const auto hasAll = [](auto bits, int wanted) { return (static_cast<int>(bits) & wanted) == wanted; };
    constexpr int popcntOsxsaveAvx = (1 << 23) | (1 << 27) | (1 << 28);
    constexpr int bmi1Avx2Bmi2 = (1 << 3) | (1 << 5) | (1 << 8);
    // The system must also save the wide registers when it switches threads.
    constexpr int savesXmmAndYmm = 6;
    return leaf(0)[0] >= 7 && hasAll(leaf(1)[2], popcntOsxsaveAvx) && hasAll(leaf(7)[1], bmi1Avx2Bmi2) &&
           hasAll(_xgetbv(0), savesXmmAndYmm);
#elif defined(__x86_64__) && defined(__GNUC__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

} // namespace tercet
