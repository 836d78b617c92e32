#include "console/interrupt.h"

#include <atomic>
#include <csignal>

#include "events/disk/clock.h"

namespace jogo {
namespace {

std::atomic<bool> interrupted = false;

}  // namespace

void catch_interrupts() {
  // No SA_RESTART: a read that is waiting must return, so that the program can react.
  struct sigaction action {};
  action.sa_handler = [](int) { interrupted = true; };
  sigaction(SIGINT, &action, nullptr);
}

bool was_interrupted() {
  return interrupted;
}

void forget_interrupt() {
  interrupted = false;
}

Stop stop_after(double seconds) {
  const double deadline = static_cast<double>(steady_time()) + seconds * 1000;
  return [deadline] { return interrupted || static_cast<double>(steady_time()) >= deadline; };
}

}  // namespace jogo
