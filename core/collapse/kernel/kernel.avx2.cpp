#include "core/collapse/kernel/planekernel.h"
#include "core/collapse/kernel/vectorplane.h"

namespace tercet::collapse {

const Kernel& avx2KernelFor(int width, int height)
{
    return smallestKernel<Kernel, PlaneKernel, Avx2Cpu>(width, height);
}

} // namespace tercet::collapse
