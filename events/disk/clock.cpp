#include "events/disk/clock.h"

#include <unistd.h>

#include <algorithm>
#include <ctime>

namespace jogo {
namespace {

Time read_clock(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return now.tv_sec * 1000LL + now.tv_nsec / 1'000'000;
}

}  // namespace

Time wall_time() {
  return read_clock(CLOCK_REALTIME);
}

Time steady_time() {
  return read_clock(CLOCK_MONOTONIC);
}

Time EventClock::stamp(Time wall, Time steady) {
  offset_ = std::max(offset_, wall - steady);
  return steady + offset_;
}

std::uint64_t fresh_random() {
  std::uint64_t bits = 0;
  const bool drawn = getentropy(&bits, sizeof bits) == 0;
  return drawn ? bits : static_cast<std::uint64_t>(wall_time()) << 22 | getpid();
}

}  // namespace jogo
