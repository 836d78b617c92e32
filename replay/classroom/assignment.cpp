#include "replay/classroom/assignment.h"

#include <algorithm>
#include <set>

#include "console/output.h"
#include "console/parallel.h"
#include "console/progress.h"
#include "console/puzzle_request.h"
#include "core/format.h"
#include "core/language.h"
#include "core/reading/reading.h"
#include "core/text/unicode.h"
#include "events/disk/clock.h"
#include "events/disk/files.h"
#include "replay/classroom/spreadsheet.h"
#include "replay/grading/puzzles.h"
#include "replay/reports/csv.h"

namespace jogo {
namespace {

constexpr const char* kListName = "assignment.csv";

Lines list_headings() {
  return {"student", "email", "id", "username", "file", "puzzle"};
}

// A name that is safe on any system, and that no earlier student has.
std::string free_file_name(const std::string& student, std::set<std::string>& taken) {
  constexpr std::size_t kLongestStem = 80;
  Lines words = plain_words(printable(student));
  while (join(words, "-").size() > kLongestStem) words.pop_back();
  const std::string stem = words.empty() ? "student" : join(words, "-");
  std::string name = stem;
  for (int copy = 2; !taken.insert(name).second; ++copy) name = fmt::format("{}-{}", stem, copy);
  return name + ".txt";
}

std::vector<Board> puzzles_for(std::size_t students, const PuzzleOrder& order, std::uint64_t seed) {
  const Generator generate = [&](std::uint64_t own_seed) {
    return order.game->generate(order.size, order.level, own_seed, never_stop).value();
  };
  Progress progress(tr("Making puzzles:"), students);
  std::vector<Board> puzzles;
  make_distinct(students, seed, core_count(), generate, [&](const Board& board) {
    puzzles.push_back(board);
    progress.advance();
  });
  return puzzles;
}

int assign(const Arguments& arguments) {
  const PuzzleOrder order = order_from(arguments);
  const std::string folder = arguments.text("--output");
  const Roster roster = read_roster(arguments.text("ROSTER"));
  print_errors(roster.notices);
  if (facts_of(folder + "/" + kListName).exists()) {
    throw Refusal("occupied", tr("{} already holds an assignment. Choose another folder, or "
                                 "delete that one.",
                                 printable(folder)));
  }
  const std::uint64_t seed = order.seed.value_or(fresh_seed());
  const std::vector<Board> puzzles = puzzles_for(roster.people.size(), order, seed);

  make_folder(folder);
  std::set<std::string> taken = {"aux", "con", "nul", "prn"};  // Windows keeps these for devices
  for (const std::string& name : names_in(folder)) {
    taken.insert(lower_case(name.substr(0, name.rfind('.'))));
  }
  std::string list = std::string(kByteOrderMark) + csv_row(list_headings());
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const Person& person = roster.people[index];
    const std::string file = free_file_name(person.name, taken);
    write_file(fmt::format("{}/{}", folder, file),
               order.game->format().plain_board(puzzles[index]));
    list += csv_row({csv_text(person.name), csv_text(person.email), csv_text(person.id),
                     csv_text(person.username), file, line_of(puzzles[index])});
  }
  write_file(folder + "/" + kListName, list);
  print_sentences(
      {tr_count("Wrote {} puzzle to {}, with seed {}. {} says whose it is.",
                "Wrote {} puzzles to {}, with seed {}. {} says whose each is.",
                static_cast<long long>(puzzles.size()), printable(folder), seed, kListName),
       tr("The students go from \"{}\" to \"{}\".", excerpt(roster.people.front().name),
          excerpt(roster.people.back().name))});
  return kDone;
}

// Where each of list_headings() stands: a teacher may have added columns, or moved them.
std::vector<std::size_t> places_of_headings(const Record& record, const std::string& path) {
  const Lines found = split(lower_case(join(record.cells, "\n")), '\n');
  std::vector<std::size_t> places;
  for (const std::string& heading : list_headings()) {
    places.push_back(std::find(found.begin(), found.end(), heading) - found.begin());
    if (places.back() == found.size())
      throw refusal_at(path, record.line,
                       tr("The heading \"{}\", which assign wrote, is missing.", heading));
  }
  return places;
}

// Takes off the apostrophe that kept a cell from being a formula.
std::string unguarded(const std::string& cell) {
  return !cell.empty() && csv_text(cell.substr(1)) == cell ? cell.substr(1) : cell;
}

}  // namespace

std::vector<Seat> read_assignment(const std::string& folder) {
  const std::string path = facts_of(folder).is_file() ? folder : folder + "/" + kListName;
  const std::vector<Record> records = read_sheet(path);
  if (records.size() < 2)
    throw Refusal("bad-assignment", tr("{} is not a list that assign wrote.", printable(path)));
  const std::vector<std::size_t> places = places_of_headings(records.front(), path);
  std::vector<Seat> seats;
  for (auto record = records.begin() + 1; record != records.end(); ++record) {
    Lines cells;
    for (const std::size_t place : places) {
      if (place >= record->cells.size())
        throw refusal_at(path, record->line,
                         tr("It needs {} cells.", records.front().cells.size()));
      cells.push_back(record->cells[place]);
    }
    const std::string source = fmt::format("{}:{}", printable(path), record->line);
    seats.push_back(
        {{unguarded(cells[0]), unguarded(cells[1]), unguarded(cells[2]), unguarded(cells[3])},
         cells[4],
         read_puzzle(cells[5], source).board});
  }
  return seats;
}

Subcommand assign_subcommand() {
  std::vector<Parameter> parameters = order_parameters();
  const char* roster = translatable("The students: one name a line, or a CSV file.");
  parameters.insert(parameters.begin(), {translatable("ROSTER"), "", roster, {}, true});
  parameters.push_back(
      {"--output", translatable("DIR"), translatable("The folder for the puzzles."), {}, true});
  return {"assign", translatable("Makes a different puzzle of one level for each student."),
          parameters, assign};
}

}  // namespace jogo
