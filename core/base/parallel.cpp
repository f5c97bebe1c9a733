#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace tercet {

int availableThreads()
{
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void forEachInParallel(int count, int threads, const std::function<void(int)>& task)
{
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int index = next++; index < count; index = next++)
            task(index);
    };
    std::vector<std::future<void>> workers;
    for (int i = 1; i < std::min(threads, count); ++i)
        workers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& worker : workers)
        worker.get();
}

} // namespace tercet
