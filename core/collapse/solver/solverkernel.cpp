#include "core/collapse/kernel/portablecpu.h"
#include "core/collapse/solver/planesolverkernel.h"

namespace tercet::collapse {

const SolverKernel& solverKernelFor(const Kernel& kernel, [[maybe_unused]] InstructionSet instructions)
{
    const int height = kernel.columnBits();
    const int width = kernel.planeWords() * 64 / height;
#ifdef TERCET_AVX2
    if (instructions == InstructionSet::Avx2)
        return avx2SolverKernelFor(width, height);
#endif
    return smallestKernel<SolverKernel, PlaneSolverKernel, PortableCpu>(width, height);
}

} // namespace tercet::collapse
