#include "replay/assign.h"

#include <algorithm>
#include <set>

#include "console/output.h"
#include "console/parallel.h"
#include "console/progress.h"
#include "console/puzzle_request.h"
#include "core/format.h"
#include "core/language.h"
#include "core/text/unicode.h"
#include "events/disk/clock.h"
#include "events/disk/files.h"
#include "events/scoring/scorecard.h"
#include "replay/classroom/assignment.h"
#include "replay/classroom/names.h"
#include "replay/classroom/roster.h"
#include "replay/reports/csv.h"

namespace jogo {
namespace {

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
  if (facts_of(folder + "/" + kAssignmentList).exists()) {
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
  std::string list = std::string(kByteOrderMark) + csv_row(assignment_headings());
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const Person& person = roster.people[index];
    const std::string file = free_file_name(person.name, taken);
    write_file(fmt::format("{}/{}", folder, file),
               order.game->format().plain_board(puzzles[index]));
    list += csv_row({csv_text(person.name), csv_text(person.email), csv_text(person.id),
                     csv_text(person.username), file, line_of(puzzles[index])});
  }
  write_file(folder + "/" + kAssignmentList, list);
  print_sentences(
      {tr_count("Wrote {} puzzle to {}, with seed {}. {} says whose it is.",
                "Wrote {} puzzles to {}, with seed {}. {} says whose each is.",
                static_cast<long long>(puzzles.size()), printable(folder), seed, kAssignmentList),
       tr("The students go from \"{}\" to \"{}\".", excerpt(roster.people.front().name),
          excerpt(roster.people.back().name))});
  return kDone;
}

}  // namespace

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
