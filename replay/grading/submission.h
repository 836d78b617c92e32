#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "replay/classroom/log_files.h"
#include "replay/grading/authorship.h"
#include "replay/grading/report.h"

namespace jogo {

// All that one student handed in, and what grading has made of it so far.
struct Submission {
  std::string student;
  std::optional<std::string> roster_name;  // what to look for on the roster; none if marked blind
  Authorship authorship;
  Lines files{};
  Lines ruined_files{};              // not even their headers are sound
  std::set<std::string> hand_ins{};  // the names of the folders that the files came in

  // What grade_submission() finds.
  std::map<std::string, Row> rows{};  // by the puzzle's line, which is empty if there is no game
  std::vector<Board> opened{};        // each puzzle once, with no marks
  std::set<std::uint64_t> fresh_starts{};  // the recording in which each file's first game began
  Lines notes{};
  bool lacked_memory = false;
  bool lacked_time = false;

  void note_lack_of_memory(const std::string& path);
};

// Sorts the files by student, reading only their headers. Notes on unreadable ones go to `report`.
std::vector<Submission> gather_submissions(const LogFiles& found, const Seating& seating,
                                           const std::set<EventId>& starter, const GradeHost& host,
                                           Report& report);

// Notes on each name that seems to be a login that several students share.
Lines shared_logins(const std::vector<Submission>& submissions);

// Reads the files, and makes at least one row, searching for that `share` of the time limit.
// Of `report` it needs the options and the puzzles.
void grade_submission(Submission& submission, double share, const LogFiles& found,
                      const Report& report, const GradeHost& host);

}  // namespace jogo
