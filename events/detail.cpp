#include "events/detail.h"

#include <fmt/format.h>

#include <array>
#include <cstdlib>

namespace jogo {
namespace {

// Each in the order of its enum.
constexpr std::array kLoadedFromCodes = {"save", "recording"};
constexpr std::array kHelpGivenCodes = {"where", "technique", "move", "mistake", "none"};

struct CodeOf {
  std::string operator()(std::monostate) const { return ""; }
  std::string operator()(LoadedFrom from) const { return kLoadedFromCodes[static_cast<int>(from)]; }
  std::string operator()(HelpGiven help) const { return kHelpGivenCodes[static_cast<int>(help)]; }
  std::string operator()(const Cause& cause) const { return cause.code; }
  std::string operator()(const Generated& puzzle) const {
    return fmt::format("{} {}", level_code(puzzle.level), puzzle.seed);
  }
};

}  // namespace

std::string detail_code(const Detail& detail) {
  return std::visit(CodeOf(), detail);
}

Detail detail_from_code(const std::string& code) {
  if (code.empty()) return {};
  for (std::size_t index = 0; index < kLoadedFromCodes.size(); ++index) {
    if (code == kLoadedFromCodes[index]) return static_cast<LoadedFrom>(index);
  }
  for (std::size_t index = 0; index < kHelpGivenCodes.size(); ++index) {
    if (code == kHelpGivenCodes[index]) return static_cast<HelpGiven>(index);
  }
  const std::string first_word = code.substr(0, code.find(' '));
  if (const std::optional<Level> level = level_from_code(first_word)) {
    const Generated puzzle{*level, std::strtoull(code.c_str() + first_word.size(), nullptr, 10)};
    if (detail_code(puzzle) == code) return puzzle;
  }
  return Cause{code};
}

}  // namespace jogo
