#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "replay/classroom/assignment.h"

namespace jogo {

// Where one game of a hand-in belongs.
struct Place {
  // The game's own seat; for any other game, the student's first. None if the name fits no single
  // student.
  std::optional<std::size_t> seat{};
  bool is_own = false;                 // its puzzle was assigned to this student
  std::optional<std::size_t> owner{};  // the seat that its puzzle was assigned to
};

// Finds students by any name that they may go by, whatever its case, accents or order.
class Seating {
 public:
  // `seats` must outlive this. There may be none.
  explicit Seating(const std::vector<Seat>& seats);

  // The same text for all the names of one person.
  std::string identity_of(const std::string& name) const;

  // The students (see Seat::student) who go by this name.
  std::set<std::size_t> students_called(const std::string& name) const;

  // A place for each of the puzzles that were handed in under `name`; null stands for no game.
  // A puzzle tells namesakes apart, and makes part of a name enough. Under blind marking there is
  // no name, and the puzzles alone say who it is.
  std::vector<Place> place(const std::optional<std::string>& name,
                           const std::vector<const Board*>& puzzles) const;

 private:
  std::set<std::size_t> seats_with(const Board* puzzle) const;

  const std::vector<Seat>& seats_;
  std::map<std::string, std::set<std::size_t>> by_words_;    // students
  std::map<std::string, std::set<std::size_t>> by_letters_;  // students
  std::map<std::string, std::set<std::size_t>> by_puzzle_;   // seats
  std::map<std::size_t, std::size_t> first_seats_;           // by student
};

// Whether all of the words of `part` are in `whole`: "Ana Silva" may be "Ana Maria Silva".
bool is_part_of_name(const std::string& part, const std::string& whole);

}  // namespace jogo
