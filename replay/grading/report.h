#pragma once

#include <optional>
#include <vector>

#include "replay/classroom/assignment.h"
#include "replay/grading/options.h"
#include "replay/grading/puzzles.h"
#include "replay/grading/row.h"

namespace jogo {

// One line of a gradebook.
struct Student {
  Person person{};                  // as the roster has them, or else by name alone
  std::vector<std::size_t> rows{};  // in Report::rows
  // From 0 to `out_of`: the mean of the assignments, or with none, of the puzzles played.
  // None for a student with no game to grade, so that an import erases nothing.
  std::optional<double> grade{};
};

// A graded class. Every format is written from this.
struct Report {
  GradeOptions options{};
  Course course{};
  Puzzles puzzles{};
  std::vector<Row> rows{};          // by student
  std::vector<Student> students{};  // in the order of their first rows
  Lines notes{};                    // on files and names: sentences that are safe to print
  bool is_whole = true;  // every path could be searched, and there was something to grade
};

// Throws a Refusal if the rubric, an assignment or the starter cannot be read.
Report grade_class(const GradeOptions& options, const GradeHost& host = {});

}  // namespace jogo
