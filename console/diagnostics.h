#pragma once

#include <memory>
#include <string>

#include "events/event.h"

namespace spdlog {
class logger;
}

namespace jogo {

// Notes for whoever debugs the program, in a file of their own beside the recordings.
// No game depends on them, so when they cannot be written they are dropped.
class Diagnostics {
 public:
  Diagnostics(const std::string& folder, const Header& header);

  void note_command(const Event& event, Time milliseconds) const;
  void note_warning(const std::string& sentence) const;

 private:
  std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace jogo
