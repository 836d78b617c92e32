#include <array>

#include "core/game.h"
#include "core/language.h"
#include "core/text/unicode.h"
#include "core/version.h"
#include "replay/grading/class_summary.h"
#include "replay/reports/reports.h"

namespace jogo {

// The build makes these from the files beside this one.
namespace embedded {
extern const char page_html[];
extern const char page_css[];
extern const char page_js[];
extern const char common_js[];
extern const char review_js[];
}  // namespace embedded

namespace {

// In the order of Ink. They are also classes in page.css.
constexpr std::array<const char*, 5> kInks = {"open", "given", "written", "shaded", "stuck"};

// Every word that the page itself shows. The script fills in each "{}".
Json page_texts(const Rubric& rubric) {
  const char* gap = "{}";
  return Json::object({
      {"title", tr("Class report")},
      {"rubric",
       tr("Score: {}, kept from 0 to 100. Graded by jogo {}.", formula_of(rubric), kVersion)},
      {"students", tr("Students")},
      {"solvedGames", tr("Games solved")},
      {"medianScore", tr("Median score")},
      {"toLookAt", tr("Things to look at")},
      {"search", tr("Find a student, puzzle or flag")},
      {"student", tr("Student")},
      {"puzzle", tr("Puzzle")},
      {"solved", tr("Solved")},
      {"score", tr("Score")},
      {"own", tr("Own")},
      {"assisted", tr("Assisted")},
      {"moves", tr("Moves")},
      {"mistakes", tr("Mistakes")},
      {"undone", tr("Undone")},
      {"hints", tr("Hints")},
      {"active", tr("Active")},
      {"flags", tr("Flags")},
      {"yes", tr("yes")},
      {"no", tr("no")},
      {"cells", tr("Cells where the class went wrong")},
      {"cellsHelp", tr("The number in a corner counts the students who made a mistake there.")},
      {"noMistakes", tr("Nobody made a mistake.")},
      {"techniques", tr("Techniques")},
      {"techniquesHelp",
       tr("A technique is passed over when it was the easiest step, and a mistake "
          "or a leap was made instead.")},
      {"technique", tr("Technique")},
      {"used", tr("Used")},
      {"missed", tr("Passed over")},
      {"files", tr("Notes on the files")},
      {"timeline", tr("Timeline")},
      {"position", tr("Event {} of {}", gap, gap)},
      {"thought", tr("after {} s", gap)},
      {"wasUndone", tr("taken back later")},
      {"borrowed", tr("from someone else's game")},
      {"easiest", tr("The easiest step was: {}", gap)},
      {"hint", tr("hint")},
      {"other", tr("other")},
      {"previous", tr("Previous")},
      {"next", tr("Next")},
      {"nextMistake", tr("Next mistake")},
      {"close", tr("Close")},
      {"keys",
       tr("Left and Right step, Home and End jump, M finds the next mistake, J and K change "
          "student, and Esc closes.")},
  });
}

// A class repeats the same few texts and faces, so each is written once and then named by number.
class Pool {
 public:
  std::size_t number_of(const Json& value) {
    const auto [entry, is_new] = numbers_.try_emplace(value.text(), values_.size());
    if (is_new) values_.push_back(value);
    return entry->second;
  }
  std::size_t number_of_face(const Face& face) {
    return number_of(Json::array({face.text, kInks.at(static_cast<std::size_t>(face.ink))}));
  }
  Json all() const { return Json::array(values_); }

 private:
  std::map<std::string, std::size_t> numbers_;
  std::vector<Json> values_;
};

// review.js reads these places back by name.
Json moment_json(const Moment& moment, Pool& pool) {
  std::vector<std::size_t> faces;
  for (const auto& [cell, face] : moment.faces) {
    faces.insert(faces.end(), {static_cast<std::size_t>(cell), pool.number_of_face(face)});
  }
  const Json what =
      Json::array({moment.verdict ? verdict_code(*moment.verdict) : kind_code(moment.kind),
                   moment.undone, moment.borrowed, moment.technique, moment.easiest});
  const Json change =
      Json::array({moment.text, moment.outcome, json_list(moment.changed), json_list(faces)});
  return Json::array({pool.number_of(what), pool.number_of(change),
                      pool.number_of(json_list(moment.because)), moment.think_time / 100});
}

Json row_json(const Row& row, const Report& report, Pool& pool) {
  std::vector<int> wrong;
  for (const Cell cell : row.wrong_cells)
    wrong.push_back(report.puzzles[*row.puzzle].board.index_of(cell));
  std::vector<Json> flags;
  for (const auto& [flag, names] : row.flags) {
    flags.push_back(Json::array({flag_title(flag), flag_sentence(flag, names)}));
  }
  std::vector<Json> timeline;
  for (const Moment& moment : row.timeline) timeline.push_back(moment_json(moment, pool));
  return Json::object({{"student", printable(row.student)},
                       {"puzzle", row.puzzle ? Json(*row.puzzle) : Json()},
                       {"solved", row.solved},
                       {"score", row.score()},
                       {"working", working_of(row, row.rubric)},
                       {"own", row.own_cells},
                       {"open", row.open_cells},
                       {"assisted", row.assisted_cells},
                       {"moves", row.moves},
                       {"mistakes", row.count(Verdict::mistake)},
                       {"undone", row.undone},
                       {"hints", row.hints},
                       {"active", row.active_seconds()},
                       {"verdicts", json_list(row.verdicts)},
                       {"wrong", json_list(wrong)},
                       {"flags", Json::array(flags)},
                       {"files", printable(join(row.files, ", "))},
                       {"timeline", Json::array(timeline)}});
}

Json puzzle_json(const Puzzle& puzzle, Pool& pool) {
  const Picture picture = puzzle.board.game().picture(puzzle.board);
  std::vector<Json> faces;
  for (const Face& face : picture.faces) faces.emplace_back(pool.number_of_face(face));
  return Json::object({{"name", puzzle.name},
                       {"columns", json_list(picture.column_names)},
                       {"rows", json_list(picture.row_names)},
                       {"box", picture.box_side},
                       {"faces", Json::array(faces)}});
}

Json page_data(const Report& report) {
  Pool pool;
  std::vector<Json> rows;
  for (const Row& row : report.rows) rows.push_back(row_json(row, report, pool));
  std::vector<Json> puzzles;
  for (std::size_t number = 0; number < report.puzzles.size(); ++number) {
    puzzles.push_back(puzzle_json(report.puzzles[number], pool));
  }
  std::vector<Json> techniques;
  for (const TechniqueTally& tally : technique_tallies(report)) {
    techniques.push_back(Json::object({{"game", tally.game->name()},
                                       {"title", technique_title(*tally.game, tally.code)},
                                       {"used", tally.found},
                                       {"missed", tally.missed},
                                       {"students", tally.erred.size()}}));
  }
  std::vector<Json> verdicts;
  for (int number = 0; number < kVerdictCount; ++number) {
    const auto verdict = static_cast<Verdict>(number);
    verdicts.push_back(Json::array({verdict_code(verdict), verdict_title(verdict)}));
  }
  return Json::object(
      {{"language", current_language() == Language::portuguese ? "pt" : "en"},
       {"texts", page_texts(report.rows.empty() ? Rubric() : report.rows[0].rubric)},
       {"verdicts", Json::array(verdicts)},
       {"rows", Json::array(rows)},
       {"puzzles", Json::array(puzzles)},
       {"techniques", Json::array(techniques)},
       {"notes", json_list(report.notes)},
       {"pool", pool.all()}});
}

}  // namespace

std::string html_report(const Report& report) {
  std::string page = embedded::page_html;
  const auto fill = [&](std::string_view gap, const std::string& text) {
    page.replace(page.find(gap), gap.size(), text);
  };
  fill("/* style */", embedded::page_css);
  fill("/* script */", std::string(embedded::common_js) + embedded::review_js + embedded::page_js);
  fill("/* data */", page_data(report).text());  // last, since a name in it may look like a gap
  return page;
}

}  // namespace jogo
