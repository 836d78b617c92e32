#pragma once

#include <optional>
#include <span>
#include <vector>

#include "replay/classroom/person.h"
#include "replay/classroom/spreadsheet.h"

namespace jogo {

// Which record holds the headings, if any does. It may have a title above it.
std::optional<std::size_t> find_headings(std::span<const Record> records);

// The columns that a roster is read from, counted from 0.
struct Columns {
  std::vector<std::size_t> names{};  // the parts of a name, in order
  // Names, for a row that has none in `names`.
  std::optional<std::size_t> spare_name{};
  std::optional<std::size_t> email{};
  std::optional<std::size_t> id{};
  std::optional<std::size_t> username{};
  Lines sentences{};  // all this for people, and what is left out

  Person person_in(const Record& record) const;
};

// Goes by what the columns hold, and by `headings` where there are any that it knows.
Columns choose_columns(const Lines& headings, std::span<const Record> rows);

}  // namespace jogo
