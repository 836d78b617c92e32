#include "console/parallel.h"

#include <pthread.h>

#include <vector>

#include "tests/support/check.h"

namespace jogo::test {

TEST(all_the_work_is_done_when_no_thread_can_start) {
  pthread_attr_t usual;
  pthread_attr_t impossible;
  pthread_getattr_default_np(&usual);
  pthread_attr_init(&impossible);
  pthread_attr_setstacksize(&impossible, std::size_t{1} << 60);
  pthread_setattr_default_np(&impossible);
  std::vector<int> by_this_thread(100);
  const pthread_t caller = pthread_self();
  parallel_for(100, 4, [&](std::size_t index) {
    by_this_thread[index] = pthread_equal(pthread_self(), caller) != 0;
  });
  pthread_setattr_default_np(&usual);
  CHECK_EQ(by_this_thread, std::vector<int>(100, 1));
}

}  // namespace jogo::test
