#pragma once

#include <string>

#include "tests/support/sitting.h"

namespace jogo::test {

// A Hitori game with something of each sort. Step 1 is the load, step 4 a mistake.
inline constexpr const char* kMixedGame =
    "b b2\ne5\nr a1\nd\n!nonsense\nv\nhint\nhint\nhint\na\nd\nredo\ng @save\nq";

// These lines reach a Sudoku position whose next step is a chain.
inline constexpr const char* kToAChain = "new sudoku expert --seed 7\nA hard";

// Plays the lines in a sitting of their own, and copies its recording to `name`.
inline std::string record(const Scratch& scratch, const std::string& name, const std::string& lines,
                          const std::string& puzzle = kHitori,
                          const std::string& player = "tester") {
  Sitting sitting(scratch, player);
  if (!puzzle.empty()) sitting.with(puzzle);
  sitting.type(lines);
  return scratch.write(name, contents_of(sitting.log_path()));
}

// Changes one byte of a line, counted from 1.
inline void damage(const Scratch& scratch, const std::string& name, int line) {
  Lines lines = split(scratch.read(name), '\n');
  lines.at(line - 1).at(3) ^= 1;
  scratch.write(name, join(lines, "\n"));
}

inline std::size_t count_of(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

}  // namespace jogo::test
