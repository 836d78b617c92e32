#pragma once

#include <vector>

#include "replay/classroom/assignment.h"
#include "replay/grading/census.h"
#include "replay/grading/rubric.h"

namespace jogo {

struct Grading {
  Lines paths{};
  Naming naming = Naming::log;
  Rubric rubric{};
  std::vector<Seat> seats{};    // none without an assignment
  std::set<EventId> starter{};  // the events of a save that the class was given
  int jobs = 1;
  bool with_timelines = false;
};

// A graded class. Every format is written from this.
struct Report {
  Grading grading;
  Puzzles puzzles{};
  std::vector<Row> rows{};  // by student
  Lines notes{};            // on files and names: sentences that are safe to print
  bool is_whole = true;     // every path could be searched, and there was something to grade

  // As the roster has them, or else by the row's name alone.
  Person person_of(const Row& row) const {
    return row.seat ? grading.seats[*row.seat].person : Person{row.student};
  }
  std::string puzzle_name(const Row& row) const {
    return row.puzzle ? puzzles[*row.puzzle].name : "";
  }
};

Report grade_class(Grading grading);

struct TechniqueTally {
  const Game* game;
  std::string code;
  TechniqueUse use{};
  int students = 0;  // who missed it
};

// The techniques that the class used or missed, the one that most students missed first.
std::vector<TechniqueTally> technique_tallies(const Report& report);

}  // namespace jogo
