#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/reading/reading.h"
#include "core/text/line_decoder.h"
#include "events/disk/input.h"

namespace jogo {

// The puzzles of a FILE|PUZZLE|- argument: a list, which streams through in constant memory, or
// grids, a save or a recording.
class PuzzleStream {
 public:
  // A line of a list, still unread so that any thread can read it; or the place of a board.
  struct Entry {
    long long number = 0;
    std::string_view line{};
    std::string_view above{};  // the last line before it that is not blank
  };

  // Throws a Refusal if the input cannot be opened, or is past the limits.
  PuzzleStream(const std::string& argument, const Game* game, int jobs);

  // What was assumed or left unread.
  const Lines& notices() const { return notices_; }

  // All that has arrived, waiting only if that is nothing. Valid until the next call, and empty at
  // the end.
  std::vector<Entry> next_entries();

  // Nothing for a blank line, a comment or the solution of the line above. Throws a Refusal, in the
  // calling thread's language.
  std::optional<Board> board_of(const Entry& entry) const;

 private:
  void open_text();
  std::string source() const;

  ReadOptions options_;
  std::optional<Input> input_;
  const char* description_;
  std::size_t piece_;  // how many bytes to wait for at a time
  LineDecoder decoder_;

  bool is_list_ = false;
  Lines opening_;             // the lines that it took to tell a list from a grid
  std::vector<Entry> first_;  // the entries found by then
  std::string last_line_;     // that is not blank, of the entries given out
  std::string line_above_;    // the same, before the latest of them
  long long lines_read_ = 0;
  std::vector<Board> boards_;  // when it is no list
  Lines notices_;
};

}  // namespace jogo
