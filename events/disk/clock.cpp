#include "events/disk/clock.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>

namespace jogo {
namespace {

Time read_clock(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return now.tv_sec * 1000LL + now.tv_nsec / 1'000'000;
}

std::string written(const std::tm& parts, const char* pattern) {
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), pattern, &parts)};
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

std::string iso_time(Time time) {
  const std::time_t seconds = time / 1000;
  std::tm parts{};
  gmtime_r(&seconds, &parts);
  return fmt::format("{}.{:03}Z", written(parts, "%Y-%m-%dT%H:%M:%S"), time % 1000);
}

std::string local_time(Time time, const char* pattern) {
  const std::time_t seconds = time / 1000;
  std::tm parts{};
  localtime_r(&seconds, &parts);
  return written(parts, pattern);
}

std::uint64_t fresh_random() {
  std::uint64_t bits = 0;
  const bool drawn = getentropy(&bits, sizeof bits) == 0;
  return drawn ? bits : static_cast<std::uint64_t>(wall_time()) << 22 | getpid();
}

}  // namespace jogo
