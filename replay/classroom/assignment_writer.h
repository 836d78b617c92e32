#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/classroom/assignment.h"

namespace jogo {

// What one `assign` puts in a folder, which may hold an assignment already.
struct Handout {
  std::vector<Person> people{};
  std::vector<Board> puzzles{};         // one for each of them
  std::optional<std::string> rubric{};  // the text of its file
  std::optional<std::string> page{};    // the address of jogo.html, for the links
};

// Writes all of it or none, and replaces no file but the list and the rubric.
// Returns a warning for each student whose obvious file name another file had.
Lines write_assignment(const std::string& folder, const Handout& handout);

}  // namespace jogo
