#pragma once

#include "core/game.h"
#include "core/sudoku/techniques/rungs.h"

namespace jogo::sudoku {

// A deduction, with the rung that found it.
struct Move {
  const Rung* rung;
  Deduction deduction;

  int tenths() const { return rung->tenths + deduction.extra_tenths; }
};

// Finds moves in a grid, and in any grid that sound moves make of it.
class Ladder {
 public:
  static constexpr int kTop = 100;

  explicit Ladder(const Stop& stop) : stop_(stop) {}

  // What one rung finds. Its `removes` are all candidates of the grid.
  std::optional<Move> find(const Rung& rung, const Search& search);

  // The easiest move that fills a cell.
  std::optional<Move> single(const Search& search);
  // The easiest move that removes candidates, on the rungs that start at `most_tenths` or below.
  std::optional<Move> removal(const Search& search, int most_tenths = kTop);
  // The easiest move of all.
  std::optional<Move> next(const Grid& grid, int most_tenths = kTop);

 private:
  Stop stop_;
  std::optional<bool> unique_;  // sound moves keep the solutions, so this is asked only once
};

void apply(const Deduction& deduction, Grid& grid);

// The reason for a deduction, and what it removes.
std::string text_of(const Deduction& deduction);
// The move as a step on `board`, still without its text and its changes.
Step outline_of(const Move& move, const Board& board);

// These are the functions of the same name in Game.
const std::vector<Technique>& techniques();
void climb(const Board& board, const Stop& stop, const StepVisitor& visit);

}  // namespace jogo::sudoku
