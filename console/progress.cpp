#include "console/progress.h"

#include <fmt/format.h>
#include <unistd.h>

#include "console/output.h"
#include "events/disk/clock.h"

namespace jogo {
namespace {

constexpr Time kProgressInterval = 200;

}  // namespace

Progress::Progress(std::string label, std::size_t total)
    : label_(std::move(label)),
      total_(total),
      enabled_(is_capable_terminal(STDERR_FILENO)),
      started_(steady_time()),
      next_drawing_(started_ + kProgressInterval) {}

void Progress::advance(std::size_t count) {
  if (!enabled_) return;
  const std::size_t done = done_ += count;
  const Time now = steady_time();
  Time due = next_drawing_;
  // Of several threads that find it due, only one wins the exchange and draws.
  if (now < due || !next_drawing_.compare_exchange_strong(due, now + kProgressInterval)) return;
  const std::string tally = total_ == 0 ? std::to_string(done) : fmt::format("{}/{}", done, total_);
  write_to_errors(fmt::format("\r{} {} ({} s)\x1b[K", label_, tally, (now - started_) / 1000));
  visible_ = was_drawn_ = true;
}

void Progress::hide() {
  if (visible_.exchange(false)) write_to_errors("\r\x1b[K");
}

}  // namespace jogo
