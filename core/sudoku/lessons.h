#pragma once

#include "core/lessons.h"

namespace jogo::sudoku {

const Lessons& lessons();

}  // namespace jogo::sudoku
