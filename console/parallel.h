#pragma once

#include <cstddef>
#include <functional>

namespace jogo {

// How many cores this process may use.
int core_count();

// Calls `work` with each index below `count`, on up to `jobs` threads, in no fixed order.
// If a call throws, the rest are skipped and the exception is thrown from here.
void parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

// The same, and this thread alone calls `deliver`, in order, as the work is done.
void work_in_order(std::size_t count, int jobs, const std::function<void(std::size_t)>& work,
                   const std::function<void(std::size_t)>& deliver);

}  // namespace jogo
