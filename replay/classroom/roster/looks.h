#pragma once

#include <string>

namespace jogo {

// What one cell of a roster says by itself.

// Of a column.
enum class Purpose {
  unknown,
  name,  // the whole name, or whichever part no other column has
  first_name,
  middle_name,
  last_name,
  email,
  id,
  username,
  student,  // as a heading, it may stand over names or numbers
  number,   // an ID, or only the row's
  other,    // a group, a grade, a telephone
};

// By the cell's words, if it is a heading in one of the commoner languages.
Purpose purpose_of_heading(const std::string& cell);

enum class Look {
  blank,  // or a stand-in such as "n/a"
  email,
  number,  // one word with a digit in it: "01001", "a123"
  words,
  other,  // a date, an address, a mark
};

Look look_of(const std::string& cell);

// "Yes", "Student", "Active": an answer from a short list.
bool is_stock_answer(const std::string& cell);

}  // namespace jogo
