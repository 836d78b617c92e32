#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/picture.h"
#include "events/judging/judged_game.h"

namespace jogo {

// One event as the page shows it. Cells go by their index on the board.
struct Moment {
  EventKind kind = EventKind::look;
  std::optional<Verdict> verdict{};
  bool undone = false;
  bool borrowed = false;  // it happened in someone else's game
  Time think_time = 0;
  std::string text{};       // as typed
  std::string outcome{};    // a few words on what changed
  std::string technique{};  // its title
  std::string easiest{};    // for a mistake or a leap: the step that was there
  std::vector<int> changed{};
  std::vector<int> because{};
  std::vector<std::pair<int, Face>> faces{};  // those that differ from the moment before
};

// Where a story was found.
struct StorySource {
  std::string file{};
  std::size_t first_step = 0;  // how many events come before it there
};

// The game as the page shows it. The first moment's faces are those that differ from `puzzle`.
std::vector<Moment> timeline_of(const JudgedGame& game, const Board& puzzle,
                                const std::vector<StorySource>& sources, const Stop& stop);

}  // namespace jogo
