#pragma once

#include <string>
#include <string_view>

namespace jogo {

// Breaks a sentence at spaces to fit `columns`, and ends it with a newline.
std::string wrapped(std::string_view sentence, int columns);

}  // namespace jogo
