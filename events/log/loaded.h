#pragma once

#include "core/reading/reading.h"
#include "events/log/log.h"

namespace jogo {

// A game to start or take up.
struct Loaded {
  Board board;
  Story story{};  // what led to the board; empty for a plain board
  Lines notices{};
  Lines warnings{};
  bool from_save = false;  // the story is safe in a save, and not only in a recording
  Lines json{};  // of the story's events as they were read, if kept: they need not be encoded again
};

// The games of a log, in order.
std::vector<Loaded> games_of(Log log);

// Reads a puzzle, a save's log or a recording. Of a recording it takes the last game, or the one
// numbered in `options`. Throws a Refusal if there is no board to be had.
Loaded load_input(ByteReader& input, const ReadOptions& options = {});
// The same, for input that is known to be a log, or a plain board.
Loaded load_log(ByteReader& input, const ReadOptions& options);
Loaded load_plain(ByteReader& input, const ReadOptions& options);

}  // namespace jogo
