#pragma once

#include <string>
#include <vector>

#include "core/text.h"

namespace jogo {

// A student as the roster has them. Only the name is never empty.
struct Person {
  std::string name{};
  std::string email{};
  std::string id{};
  std::string username{};

  bool operator==(const Person&) const = default;
};

struct Roster {
  std::vector<Person> people;  // at least one
  Lines notices;               // on lines that repeat a student or name nobody
};

// Reads a name a line, or a CSV file with or without headings.
Roster read_roster(const std::string& path);

}  // namespace jogo
