#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/picture.h"
#include "core/text.h"
#include "events/judging/verdict.h"
#include "replay/grading/flags.h"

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

// How often a technique gave a student's move, and how often it was the easiest step on offer when
// they made a mistake or a leap instead.
struct TechniqueUse {
  int used = 0;
  int missed = 0;
};

// One student's work on one puzzle. docs/teaching.md defines each count.
struct Row {
  std::string student{};
  std::optional<std::size_t> puzzle{};  // its number in the class; none if no game was found
  std::optional<std::size_t> seat{};    // the student's place on the roster
  Lines files{};

  bool solved = false;
  double score = 0;
  int open_cells = 0;
  int own_cells = 0;
  int assisted_cells = 0;
  int moves = 0;
  int undone = 0;
  int hints = 0;
  Time active_time = 0;
  std::array<int, kVerdictCount> verdicts{};  // of the moves, the program's included
  Flags flags{};

  std::vector<int> order{};  // the cells, as the student first gave each its final value
  std::set<int> wrong_cells{};
  std::map<std::string, TechniqueUse> techniques{};  // by code
  std::vector<Moment> timeline{};                    // only for the page

  int count(Verdict verdict) const { return verdicts[static_cast<std::size_t>(verdict)]; }
  // Neither the student nor the program made a move.
  bool has_no_move() const { return verdicts == Row().verdicts; }
  Time active_seconds() const { return (active_time + 500) / 1000; }
};

}  // namespace jogo
