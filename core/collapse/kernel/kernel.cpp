#include "core/base/processor.h"
#include "core/collapse/kernel/planekernel.h"
#include "core/collapse/kernel/portablecpu.h"

namespace tercet::collapse {

InstructionSet fastestInstructionSet()
{
#ifdef TERCET_AVX2
    if (hasAvx2())
        return InstructionSet::Avx2;
#endif
    return InstructionSet::Portable;
}

const Kernel& kernelFor(int width, int height, [[maybe_unused]] InstructionSet instructions)
{
#ifdef TERCET_AVX2
    if (instructions == InstructionSet::Avx2)
        return avx2KernelFor(width, height);
#endif
    return smallestKernel<Kernel, PlaneKernel, PortableCpu>(width, height);
}

} // namespace tercet::collapse
