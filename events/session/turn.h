#pragma once

#include <string>
#include <vector>

#include "core/game.h"
#include "events/session/recorder.h"

namespace jogo {

// What the player is shown for one command.
struct Reply {
  Lines listing{};    // printed as they are
  Lines sentences{};  // wrapped to the window
  Lines warnings{};   // for standard error
  bool draws = false;
  std::vector<Cell> changed{};
  std::vector<Cell> marked{};  // a terminal draws the board for these, even without `draws`
  bool quits = false;
  bool refused = false;
};

// What a command decided: the event to record, and the reply to show once it is recorded.
struct Turn {
  Event event{};
  Reply reply{};
  Story loaded{};  // the events of a loaded game, to be recorded first
};

// All that a command may look at. It cannot change the game: only a recorded event does.
struct Request {
  const Recorder& recorder;
  std::string argument;  // what follows the command's word, trimmed
  Stop stop;
  const Game* preferred_game;  // from --game; may be null
  int columns;                 // of the window; 0 for no limit

  const History& history() const { return recorder.history(); }
  // These throw a Refusal while there is no board.
  void require_board() const;
  const Board& board() const;
  const Game& game() const { return board().game(); }
};

Turn turn_from(Outcome outcome);

// How to get a board, for a player who has none.
std::string no_board_sentence();

}  // namespace jogo
