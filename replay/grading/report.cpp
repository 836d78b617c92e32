#include "replay/grading/report.h"

#include <algorithm>

#include "console/output.h"
#include "console/parallel.h"
#include "console/progress.h"
#include "core/language.h"
#include "core/text.h"
#include "replay/classroom/spreadsheet.h"
#include "replay/grading/audit.h"
#include "replay/grading/same_order.h"

namespace jogo {
namespace {

using Words = std::set<std::string>;

Words words_in(const std::string& name) {
  const Lines words = plain_words(name);
  return {words.begin(), words.end()};
}

// Finds students on the roster by any name that they may go by, whatever its case, accents or
// order.
class Seating {
 public:
  Seating(const std::vector<Seat>& seats, Puzzles& puzzles) : seats_(seats) {
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      const Person& person = seats[seat].person;
      const std::string& file = seats[seat].file;
      for (const std::string& name :
           {person.name, person.email, person.email.substr(0, person.email.find('@')), person.id,
            person.username, file.substr(0, file.rfind('.'))}) {
        if (!name.empty()) by_name_[words_in(name)].insert(seat);
      }
      by_puzzle_[puzzles.add(seats[seat].puzzle, true)] = seat;
    }
  }

  // Case and spacing never tell two students apart, nor do two names of one person on the roster.
  std::string identity_of(const std::string& name) const {
    const auto seats = by_name_.find(words_in(name));
    const bool is_known = seats != by_name_.end() && seats->second.size() == 1;
    if (is_known) return fmt::format("seat {}", *seats->second.begin());
    return "name " + join(words_of(caseless(name)), " ");
  }

  // Gives one student's rows their seat and their flags.
  void place(std::vector<Row>& rows, const std::string& name) const {
    const Words words = words_in(name);
    const std::set<std::size_t> named =
        by_name_.contains(words) ? by_name_.at(words) : std::set<std::size_t>();
    std::set<std::size_t> own;  // the seats whose puzzles this student played, and whose names fit
    for (const Row& row : rows) {
      const std::optional<std::size_t> owner = owner_of(row);
      if (owner && (named.empty() ? is_part_of(words, *owner) : named.contains(*owner))) {
        own.insert(*owner);
      }
    }
    const std::set<std::size_t>& fitting = own.empty() ? named : own;
    for (Row& row : rows) {
      const std::optional<std::size_t> owner = owner_of(row);
      if (fitting.size() == 1) row.seat = *fitting.begin();
      if (owner && own.contains(*owner)) {
        row.seat = owner;
      } else if (row.puzzle || !row.seat) {
        Words& names = row.flags[row.seat ? Flag::wrong_puzzle : Flag::not_on_roster];
        if (owner) names.insert(seats_[*owner].person.name);
      }
    }
  }

 private:
  std::optional<std::size_t> owner_of(const Row& row) const {
    if (!row.puzzle || !by_puzzle_.contains(*row.puzzle)) return std::nullopt;
    return by_puzzle_.at(*row.puzzle);
  }

  // "Ana Silva" may be "Ana Maria Silva".
  bool is_part_of(const Words& words, std::size_t seat) const {
    const Words whole = words_in(seats_[seat].person.name);
    return !words.empty() && std::includes(whole.begin(), whole.end(), words.begin(), words.end());
  }

  const std::vector<Seat>& seats_;
  std::map<Words, std::set<std::size_t>> by_name_;
  std::map<std::size_t, std::size_t> by_puzzle_;
};

void add_missing_students(Report& report) {
  const std::vector<Seat>& seats = report.grading.seats;
  std::set<std::optional<std::size_t>> taken;
  for (const Row& row : report.rows) taken.insert(row.seat);
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (taken.contains(seat)) continue;
    report.rows.push_back({.student = seats[seat].person.name,
                           .puzzle = report.puzzles.number_of(seats[seat].puzzle),
                           .seat = seat,
                           .open_cells = seats[seat].puzzle.open_cells(),
                           .flags = {{Flag::missing, {}}}});
  }
}

// As in a register: "Álvaro" comes before "bruno".
void sort_by_name(std::vector<Row>& rows) {
  std::multimap<Lines, Row> sorted;
  for (Row& row : rows) sorted.emplace(plain_words(row.student), std::move(row));
  rows.clear();
  for (auto& [name, row] : sorted) rows.push_back(std::move(row));
}

}  // namespace

Report grade_class(Grading grading) {
  Report report{std::move(grading)};
  const Grading& options = report.grading;
  const Seating seating(options.seats, report.puzzles);
  const FoundFiles found = find_files(options.paths);
  const CensusRules rules = {options.naming,
                             [&](const std::string& name) { return seating.identity_of(name); },
                             options.starter, options.jobs};
  const Census census = take_census(found, options.paths, rules, report.puzzles);
  report.notes = notes_on(found);
  append(report.notes, census.notes);

  std::vector<std::vector<Row>> by_student(census.dossiers.size());
  Progress progress(tr("Grading students:"), by_student.size());
  parallel_for(by_student.size(), options.jobs, [&](std::size_t index) {
    const Dossier& dossier = census.dossiers[index];
    by_student[index] = audit(dossier, report.puzzles, options.with_timelines);
    if (!options.seats.empty()) seating.place(by_student[index], dossier.short_name);
    progress.advance();
  });
  for (std::vector<Row>& rows : by_student) {
    for (Row& row : rows) {
      row.score = score_of(row, options.rubric);
      report.rows.push_back(std::move(row));
    }
  }
  flag_same_orders(report.rows, report.puzzles);
  add_missing_students(report);
  sort_by_name(report.rows);
  report.is_whole = found.problems.empty() && !report.rows.empty();
  return report;
}

std::vector<TechniqueTally> technique_tallies(const Report& report) {
  std::map<std::pair<std::string, std::string>, TechniqueTally> by_code;
  for (const Row& row : report.rows) {
    for (const auto& [code, use] : row.techniques) {
      const Game& game = report.puzzles[*row.puzzle].board.game();
      TechniqueTally& tally =
          by_code.try_emplace({game.name(), code}, TechniqueTally{&game, code}).first->second;
      tally.use.used += use.used;
      tally.use.missed += use.missed;
      if (use.missed > 0) ++tally.students;
    }
  }
  std::vector<TechniqueTally> tallies;
  tallies.reserve(by_code.size());
  for (const auto& [key, tally] : by_code) tallies.push_back(tally);
  std::stable_sort(tallies.begin(), tallies.end(), [](const auto& one, const auto& other) {
    return std::pair(one.students, one.use.used) > std::pair(other.students, other.use.used);
  });
  return tallies;
}

}  // namespace jogo
