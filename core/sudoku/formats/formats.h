#pragma once

#include "core/format.h"

namespace jogo::sudoku {

const Format& format();

}  // namespace jogo::sudoku
