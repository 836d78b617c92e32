#pragma once

#include <string>
#include <string_view>

namespace jogo {

// All that is asked of utf8proc. Both take valid UTF-8.

// Letters and their accents as single characters, as most systems write them: Unicode's NFC.
std::string composed(std::string_view text);

// In small letters, with each accent after its letter, and nothing invisible such as a soft hyphen:
// NFKD with case folding.
std::string decomposed_and_folded(std::string_view text);

}  // namespace jogo
