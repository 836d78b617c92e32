#pragma once

#include "core/format.h"

namespace jogo::hitori {

const Format& format();

}  // namespace jogo::hitori
