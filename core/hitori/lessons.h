#pragma once

#include "core/lessons.h"

namespace jogo::hitori {

const Lessons& lessons();

}  // namespace jogo::hitori
