#pragma once

#include <functional>

#include "console/arguments.h"
#include "core/game.h"

namespace jogo {

// What `jogo new`, the `new` command and `jogo-replay assign` all ask for.
struct PuzzleOrder {
  const Game* game = nullptr;
  std::optional<Size> size{};
  Level level = Level::medium;
  std::optional<std::uint64_t> seed{};
};

// GAME [SIZE] [--level LEVEL] [--seed N]
std::vector<Parameter> order_parameters();
// Throws BadUsage for a size or a level that the game cannot make.
PuzzleOrder order_from(const Arguments& arguments);

using Generator = std::function<Board(std::uint64_t seed)>;

// Delivers `count` puzzles with no two alike, the same ones whatever `jobs` is. The first has
// `seed` itself, as in a game. Throws a Refusal if there are not so many.
void make_distinct(std::size_t count, std::uint64_t seed, int jobs, const Generator& generate,
                   const std::function<void(const Board&)>& deliver);

}  // namespace jogo
