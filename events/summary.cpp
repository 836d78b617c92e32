#include "events/summary.h"

#include <algorithm>

#include "core/language.h"

namespace jogo {

std::string summary_of(const Game& game, const Changes& changes) {
  constexpr std::size_t kMostDescribed = 4;
  Lines parts;
  for (std::size_t index = 0; index < std::min(changes.size(), kMostDescribed); ++index) {
    parts.push_back(game.describe(changes[index]));
  }
  if (changes.size() > parts.size()) parts.push_back(tr("{} more", changes.size() - parts.size()));
  return join_with_and(parts);
}

}  // namespace jogo
