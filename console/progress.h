#pragma once

#include <atomic>
#include <string>

#include "events/event.h"

namespace jogo {

// A counter on standard error, drawn only on a terminal and only once the work has taken a while.
class Progress {
 public:
  // A `total` of 0 means that it is not known.
  Progress(std::string label, std::size_t total);
  ~Progress() { hide(); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  // Any thread may call this. With 0 it only shows that the work goes on.
  void advance(std::size_t count = 1);
  // Call this before printing anything else.
  void hide();

  // Whether any counter has been drawn since this was last asked.
  static bool take_was_drawn() { return was_drawn_.exchange(false); }

 private:
  static inline std::atomic<bool> was_drawn_ = false;
  std::string label_;
  std::size_t total_;
  bool enabled_;
  Time started_;
  std::atomic<Time> next_drawing_;
  std::atomic<std::size_t> done_ = 0;
  std::atomic<bool> visible_ = false;
};

}  // namespace jogo
