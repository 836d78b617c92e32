#pragma once

#include <vector>

#include "replay/grading/puzzles.h"
#include "replay/grading/row.h"

namespace jogo {

// Flags the students who decided a puzzle's cells in the very same order, or in much the same
// unusual one. The time that it takes grows in step with the class.
void flag_same_orders(std::vector<Row>& rows, const Puzzles& puzzles, const Stop& stop);

}  // namespace jogo
