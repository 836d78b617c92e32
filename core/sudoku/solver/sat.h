#pragma once

#include "core/sudoku/solver/solver.h"

namespace jogo::sudoku::solver {

// As solve(), as a Formula. It takes milliseconds to start, but it learns from each
// dead end, so it quickly settles the rare grids on which guessing repeats one mistake for hours.
Answer solve_by_sat(const Choices& choices, int wanted);

}  // namespace jogo::sudoku::solver
