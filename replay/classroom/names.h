#pragma once

#include <string>
#include <string_view>

#include "core/text.h"

namespace jogo {

// Comparing what people type: names, and the headings of a sheet. These take any bytes.

// The same for two texts that differ only in case, in spacing or in how an accent is encoded.
std::string caseless(std::string_view text);

// The words, without case, accents or punctuation: "joao", "d", "avila".
Lines plain_words(std::string_view text);

// Moodle drops these from the names of its folders: "O'Neil" becomes "ONeil".
std::string without_apostrophes(std::string_view text);

}  // namespace jogo
