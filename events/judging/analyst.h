#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "core/game.h"
#include "events/judging/judge.h"

namespace jogo {

// A board, and a number that tells its marks from those of the game's other positions.
class Position {
 public:
  explicit Position(Board start);

  void apply(const Changes& changes);
  void take_back(const Changes& changes) { apply(reversed(changes)); }

  const Board& board() const { return board_; }
  std::uint64_t fingerprint() const { return fingerprint_; }

 private:
  Board board_;
  std::uint64_t fingerprint_ = 0;
};

// Answers the costly questions about the positions of one game, each at most once.
class Analyst {
 public:
  Analyst(const Board& start, const Judging& judging)
      : clues_(start.cleared()), judging_(judging) {}

  // A search that runs out of time says yes.
  bool is_solvable(const Position& position);
  // Whether every solution of a solvable position agrees with a move that some solution does.
  bool is_forced(const Position& position, const Change& move);
  // These are null when there is no such step.
  SharedStep easiest_step(const Position& position);
  SharedStep justification(const Position& position, const Change& move);

  // How many of the answers so far came from a search that ran out of time.
  int doubts() const { return doubts_; }

 private:
  template <typename Value>
  struct Answer {
    Value value{};
    bool doubtful = false;
  };
  template <typename Value>
  using Answers = std::map<std::uint64_t, Answer<Value>>;

  template <typename Value, typename Search>
  Value recall(Answers<Value>& answers, std::uint64_t question, const Search& search);
  Solutions::Count solve(const Board& board, const Stop& stop);
  bool is_completable(const Board& board, const Stop& stop);

  Board clues_;
  const Judging& judging_;
  int timeouts_ = 0;
  int doubts_ = 0;
  std::optional<Solutions::Count> puzzle_count_;
  std::vector<Board> solutions_;  // the latest ones found
  Answers<bool> solvable_;
  Answers<SharedStep> easiest_;
  Answers<SharedStep> justified_;
};

// Whether `board` is `puzzle` with more givens. An empty grid would be the origin of every puzzle,
// so only one with a single solution counts.
bool adds_givens(const Board& board, const Board& puzzle, const Stop& stop = never_stop);

}  // namespace jogo
