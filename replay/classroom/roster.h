#pragma once

#include <string>
#include <vector>

#include "core/text.h"
#include "replay/classroom/person.h"

namespace jogo {

struct Roster {
  std::vector<Person> people;  // at least one
  Lines notices;               // on lines that repeat a student or name nobody
};

// Reads a name a line, or a CSV file with or without headings.
Roster read_roster(const std::string& path);

}  // namespace jogo
