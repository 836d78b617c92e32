#pragma once

#include <functional>
#include <string>
#include <vector>

#include "console/program.h"
#include "replay/classroom/roster.h"

namespace jogo {

// A student and the puzzle that they were given.
struct Seat {
  Person person;
  std::string file;  // the puzzle's, within the assignment's folder
  Board puzzle;
};

// Reads the list that `assign` left in a folder.
std::vector<Seat> read_assignment(const std::string& folder);

Subcommand assign_subcommand();

}  // namespace jogo
