#include "replay/grading/enrolment.h"

#include <algorithm>

#include "replay/grading/rubric_file.h"

namespace jogo {

Enrolment::Enrolment(const Report& report)
    : report_(report), seats_(report.course.seats), seating_(seats_) {
  const std::string& named = report.options.rubric;
  if (!named.empty()) rubric_ = read_rubric(named);
  for (const Assignment& assignment : report.course.assignments) {
    rubrics_.push_back(named.empty() && assignment.rubric ? read_rubric(*assignment.rubric)
                                                          : rubric_);
  }
  if (!rubrics_.empty()) rubric_ = rubrics_.front();
}

void Enrolment::give_seat(Row& row, std::optional<std::size_t> seat) const {
  row.seat = seat;
  row.rubric = seat ? rubrics_[seats_[*seat].assignment] : rubric_;
  if (!seat) return;
  row.email = seats_[*seat].person.email;
  row.id = seats_[*seat].person.id;
}

void Enrolment::seat(std::vector<Row>& rows, const std::optional<std::string>& name) const {
  std::vector<const Board*> puzzles;
  puzzles.reserve(rows.size());
  for (const Row& row : rows) {
    puzzles.push_back(row.puzzle ? &report_.puzzles[*row.puzzle].board : nullptr);
  }
  const std::vector<Place> places = seating_.place(name, puzzles);
  const bool has_own =
      std::any_of(places.begin(), places.end(), [](const Place& place) { return place.is_own; });
  for (std::size_t at = 0; at < rows.size(); ++at) {
    Row& row = rows[at];
    const Place& place = places[at];
    give_seat(row, place.seat);
    row.counts = row.puzzle && (place.is_own || !place.seat);
    if (seats_.empty() || place.is_own || (place.seat && !row.puzzle)) continue;
    if (has_own && !place.owner) {  // practice, from a whole folder of logs
      row.counts = false;
      row.flags.erase(Flag::late);
      continue;
    }
    Evidence& evidence = row.flags[place.seat ? Flag::wrong_puzzle : Flag::not_on_roster];
    if (place.owner) evidence.add_name(seats_[*place.owner].person.name);
  }
}

std::vector<Row> Enrolment::missing_rows() const {
  std::map<std::size_t, std::set<std::size_t>> played;  // each student's own puzzles
  std::set<std::size_t> taken;
  for (const Row& row : report_.rows) {
    if (row.seat) taken.insert(*row.seat);
    if (row.seat && row.counts) played[seats_[*row.seat].student].insert(*row.puzzle);
  }
  std::vector<Row> rows;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    const Board& puzzle = seats_[seat].puzzle;
    const std::size_t number = report_.puzzles.number_of(line_of(puzzle));
    // Whoever handed in only something else has a row for that, which says so.
    const auto own = played.find(seats_[seat].student);
    if (own == played.end() ? taken.contains(seat) : own->second.contains(number)) continue;
    Row& row = rows.emplace_back();
    give_seat(row, seat);
    row.student = seats_[seat].person.name;
    row.game = &puzzle.game();
    row.puzzle = number;
    row.puzzle_name = name_of(puzzle);
    row.open_cells = puzzle.open_cells();
    row.flags.try_emplace(Flag::missing);
  }
  return rows;
}

}  // namespace jogo
