#include "core/collapse/kernel/vectorplane.h"
#include "core/collapse/solver/planesolverkernel.h"

namespace tercet::collapse {

const SolverKernel& avx2SolverKernelFor(int width, int height)
{
    return smallestKernel<SolverKernel, PlaneSolverKernel, Avx2Cpu>(width, height);
}

} // namespace tercet::collapse
