#pragma once

#include <string>
#include <string_view>

#include "console/diagnostics.h"
#include "console/interrupt.h"
#include "console/output.h"
#include "core/text/line_decoder.h"
#include "events/disk/save.h"
#include "events/session/turn.h"

namespace jogo {

inline constexpr std::size_t kLongestCommand =
    kLongestPuzzleLine;  // room for a large puzzle's game ID

struct SessionOptions {
  std::string log_folder;
  std::string player;
  const Game* preferred_game = nullptr;
  double time_limit = kDefaultTimeLimit;
};

// One sitting. It takes lines and gives replies, and prints nothing itself:
//   text -> decide -> event -> fold -> log -> reply
class Session {
 public:
  explicit Session(const SessionOptions& options);

  // Begins with a game from the command line. `text` stands for what was typed.
  Reply begin(Loaded loaded, const std::string& text);
  // Begins with no board.
  Reply begin();
  // Whatever the line, it becomes one event. `columns` is the window's width, or 0.
  Reply perform(std::string_view line, int columns = 0);
  // Closes the recording.
  Reply end();

  const Recorder& recorder() const { return recorder_; }

  // The reply as it goes to standard output, with the board if one is due.
  std::string render(const Reply& reply, const Screen& screen) const;

 private:
  Reply record(Turn turn, std::string_view text);
  void add_news(Reply& reply);

  SessionOptions options_;
  Recorder recorder_;
  Diagnostics diagnostics_;
};

}  // namespace jogo
