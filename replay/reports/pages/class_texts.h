#pragma once

#include <vector>

#include "core/text/json.h"

namespace jogo {

// The words that only the class page shows, by the names that its code uses.
std::vector<Json::Field> class_texts();

}  // namespace jogo
