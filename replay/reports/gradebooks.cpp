// One grade for each student, for Moodle and for Gradescope.

#include <algorithm>
#include <array>
#include <cmath>

#include "core/language.h"
#include "core/text/unicode.h"
#include "core/version.h"
#include "replay/reports/csv.h"
#include "replay/reports/reports.h"

namespace jogo {
namespace {

using Rows = std::vector<const Row*>;

Rows rows_that_count(Rows rows) {
  std::erase_if(rows, [](const Row* row) { return !row->counts; });
  return rows;
}

double mean_of(const Rows& rows) {
  double total = 0;
  for (const Row* row : rows) total += row->score();
  return rows.empty() ? 0 : std::round(total / static_cast<double>(rows.size()) * 100) / 100;
}

// What a student may read: how the score came about, and no flag.
std::string feedback_on(const Row& row) {
  const Rubric& rubric = row.rubric;
  return tr("{}: {} points, from {} = {}.", row.puzzle_name, row.score(), formula_of(rubric),
            working_of(row, rubric));
}

std::string why_not_counted(const Row& row) {
  if (!row.puzzle) return flag_sentence(Flag::no_game, {});
  return row.flags.contains(Flag::wrong_puzzle)
             ? tr("Not counted: this is not your assigned puzzle.")
             : tr("Not counted: no move was made.");
}

bool has_identifier(const Person& person) {
  return !(person.email + person.id + person.username).empty();
}

// Moodle gives a line with a blank identifier to the student above, or gives up the whole import.
void warn_of_blank_identifiers(const std::vector<Person>& people, Lines& warnings) {
  constexpr std::array<std::pair<const char*, std::string Person::*>, 3> kColumns = {
      {{"Email address", &Person::email},
       {"ID number", &Person::id},
       {"Username", &Person::username}}};
  for (const auto& [heading, identifier] : kColumns) {
    Lines lacking;
    for (const Person& person : people) {
      if ((person.*identifier).empty()) lacking.push_back(excerpt(person.name));
    }
    if (lacking.empty() || lacking.size() == people.size()) continue;
    warnings.push_back(
        tr("Do not map the column \"{}\": it is blank for {}.", heading, join_with_and(lacking)));
  }
}

}  // namespace

Written moodle_report(const Report& report) {
  Lines warnings;
  const std::vector<Seat>& seats = report.course.seats;
  const bool has_identifiers = std::any_of(
      seats.begin(), seats.end(), [](const Seat& seat) { return has_identifier(seat.person); });
  std::string sheet =
      std::string(kByteOrderMark) +
      csv_row({"Full name", "Email address", "ID number", "Username", "Grade", "Feedback"});
  std::vector<Person> listed;
  for (const Student& student : report.students) {
    Person person = student.person;
    Rows rows;
    for (const std::size_t number : student.rows) rows.push_back(&report.rows[number]);
    rows = rows_that_count(rows);
    // A line that Moodle cannot match spoils the import, and one with no grade erases a grade.
    if (rows.empty() || (has_identifiers && !has_identifier(person))) {
      warnings.push_back(
          rows.empty() ? tr("{} is left out: there is no game to grade.", excerpt(person.name))
                       : tr("{} is left out: the roster gives no email address, ID or username.",
                            excerpt(person.name)));
      continue;
    }
    if (rows.size() > 1)
      warnings.push_back(tr("{} gets the mean of {} puzzles.", excerpt(person.name), rows.size()));
    // With no roster to go by, the name in the log is all that may identify the student.
    if (!has_identifiers) person = {person.name, person.name, person.name, person.name};
    Lines feedback;
    for (const Row* row : rows) feedback.push_back(feedback_on(*row));
    sheet += csv_row({csv_text(person.name), csv_text(person.email), csv_text(person.id),
                      csv_text(person.username), Json(*student.grade).text(),
                      csv_text(join(feedback, " "))});
    listed.push_back(person);
  }
  warn_of_blank_identifiers(listed, warnings);
  return {sheet, warnings};
}

Written gradescope_report(const Report& report) {
  Lines warnings;
  Rows rows;
  for (const Row& row : report.rows) {
    if (!row.flags.contains(Flag::missing)) rows.push_back(&row);
  }
  const Rows counted = rows_that_count(rows);
  std::set<std::string> students;
  std::vector<Json> tests;
  Lines flags = report.notes;
  for (const Row* row : rows) {
    students.insert(row->student);
    const bool counts = std::count(counted.begin(), counted.end(), row) > 0;
    const std::string name(trim(printable(row->student) + " " + row->puzzle_name));
    tests.push_back(Json::object({{"name", name},
                                  {"score", counts ? row->score() : 0},
                                  {"max_score", counts ? 100 : 0},
                                  {"output", counts ? feedback_on(*row) : why_not_counted(*row)},
                                  {"visibility", "visible"}}));
    for (const std::string& sentence : flag_sentences(row->flags)) {
      flags.push_back(fmt::format("{}: {}", name, sentence));
    }
  }
  if (!flags.empty()) {
    tests.push_back(Json::object({{"name", tr("Things to look at")},
                                  {"score", 0},
                                  {"max_score", 0},
                                  {"output", join(flags, "\n")},
                                  {"visibility", "hidden"}}));
  }
  if (students.size() > 1) {
    warnings.push_back(
        tr("Gradescope takes one submission at a time, but these files are of {} students.",
           students.size()));
  }
  const std::string output =
      counted.empty()
          ? tr("No game to grade was found. Hand in the .jlog files of your own puzzle.")
          : tr("Graded by jogo {}.", kVersion);
  return {
      Json::object({{"score", mean_of(counted)}, {"output", output}, {"tests", Json::array(tests)}})
              .text() +
          "\n",
      warnings};
}

}  // namespace jogo
