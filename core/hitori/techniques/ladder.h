#pragma once

#include <deque>
#include <map>

#include "core/game.h"
#include "core/hitori/techniques/rungs.h"
#include "core/hitori/techniques/what_if.h"

namespace jogo::hitori {

// A deduction, with the rung that found it.
struct Move {
  const Rung* rung;
  Deduction deduction;

  Difficulty difficulty() const;
};

// Finds the easiest deduction on a board, again and again as they are applied.
class Ladder {
 public:
  // `is_unique` says whether the board is known to have exactly one solution. It is asked at most
  // once.
  Ladder(const Board& board, std::function<bool()> is_unique);
  Ladder(const Ladder&) = delete;
  Ladder& operator=(const Ladder&) = delete;

  const Grid& grid() const { return grid_; }

  // Nothing when the board is full or breaks a rule, no technique applies, or once stopped.
  std::optional<Move> easiest(const Stop& stop, int longest_chain = WhatIf::kAnyLength);
  void apply(const Deduction& deduction);
  // Also applies every step of the three rules that follows, much faster than one at a time.
  void apply_and_settle(const Deduction& deduction);

 private:
  Found find(std::size_t index);
  Found find_last_exit();
  void suspect(Kind kind, Spot spot);

  Grid grid_;
  Propagator propagator_;
  WhatIf what_if_;
  std::function<bool()> is_unique_;
  std::optional<bool> unique_;
  bool broken_;
  // Each rung looks at every cell once, and then at those that a new mark may have affected.
  std::vector<std::size_t> next_spots_;
  std::map<Kind, std::deque<Spot>> suspects_;
};

// The move as a step on `board`, which `grid` mirrors.
Step step_of(const Move& move, const Grid& grid, const Board& board);

// These are the functions of the same name in Game.
const std::vector<Technique>& techniques();
void climb(const Board& board, const Stop& stop, const StepVisitor& visit);
std::optional<Step> justify(const Board& board, const Change& move, const Stop& stop);

}  // namespace jogo::hitori
