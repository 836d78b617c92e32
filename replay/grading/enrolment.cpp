#include "replay/grading/enrolment.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "replay/grading/rubric_file.h"

namespace jogo {
namespace {

double mean_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// Recordings hold a student's practice too, so a puzzle with no move counts only if all are so.
double grade_of(const std::vector<Row*>& rows) {
  const auto has_no_move = [](const Row* row) { return row->has_no_move(); };
  const bool has_played = !std::all_of(rows.begin(), rows.end(), has_no_move);
  std::vector<double> scores;
  for (Row* row : rows) {
    row->counts = !has_played || !has_no_move(row);
    if (row->counts) scores.push_back(row->score());
  }
  return mean_of(scores);
}

}  // namespace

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
  for (std::size_t at = 0; at < rows.size(); ++at) {
    Row& row = rows[at];
    const Place& place = places[at];
    give_seat(row, place.seat);
    row.counts = row.puzzle && (place.is_own || !place.seat);
    if (seats_.empty() || place.is_own || (place.seat && !row.puzzle)) continue;
    Evidence& evidence = row.flags[place.seat ? Flag::wrong_puzzle : Flag::not_on_roster];
    if (place.owner) evidence.add_name(seats_[*place.owner].person.name);
  }
}

std::vector<Row> Enrolment::missing_rows() const {
  std::set<std::optional<std::size_t>> taken;
  for (const Row& row : report_.rows) taken.insert(row.seat);
  std::vector<Row> rows;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    if (taken.contains(seat)) continue;
    const Board& puzzle = seats_[seat].puzzle;
    Row& row = rows.emplace_back();
    give_seat(row, seat);
    row.student = seats_[seat].person.name;
    row.game = &puzzle.game();
    row.puzzle = report_.puzzles.number_of(line_of(puzzle));
    row.puzzle_name = name_of(puzzle);
    row.open_cells = puzzle.open_cells();
    row.flags.try_emplace(Flag::missing);
  }
  return rows;
}

std::vector<Student> students_of(std::vector<Row>& rows, const Course& course, double out_of) {
  std::vector<Student> students;
  std::map<std::pair<std::optional<std::size_t>, std::string>, std::size_t> places;
  for (std::size_t number = 0; number < rows.size(); ++number) {
    const Row& row = rows[number];
    const Seat* seat = row.seat ? &course.seats[*row.seat] : nullptr;
    const auto [place, is_new] =
        seat != nullptr ? places.try_emplace({seat->student, ""}, students.size())
                        : places.try_emplace({std::nullopt, row.student}, students.size());
    if (is_new) students.push_back({seat != nullptr ? seat->person : Person{row.student}});
    students[place->second].rows.push_back(number);
  }
  for (Student& student : students) {
    std::vector<Row*> counted;
    for (const std::size_t number : student.rows) {
      if (rows[number].counts) counted.push_back(&rows[number]);
    }
    if (!counted.empty()) student.grade = std::round(grade_of(counted) * out_of) / kFullMarks;
  }
  return students;
}

}  // namespace jogo
