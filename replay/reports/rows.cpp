// The rows as they are, for scripts and spreadsheets.

#include "core/language.h"
#include "core/text/unicode.h"
#include "core/version.h"
#include "replay/reports/csv.h"
#include "replay/reports/reports.h"

namespace jogo {
namespace {

// One value of a row, as JSON and as a cell of a spreadsheet.
struct Field {
  const char* name;
  Json json;
  std::string cell;
};

Field number(const char* name, const Json& json) {
  return {name, json, json.text()};
}

Field text(const char* name, const std::string& value) {
  return {name, value, csv_text(value)};
}

Field list(const char* name, const Lines& items, const char* separator) {
  return {name, json_list(items), csv_text(join(items, separator))};
}

std::vector<Field> fields_of(const Row& row, const Report& report) {
  const LanguageScope english(Language::english);
  const Person person = report.person_of(row);
  return {text("student", row.student),
          text("game", row.puzzle ? report.puzzles[*row.puzzle].board.game().name() : ""),
          text("puzzle", report.puzzle_name(row)),
          number("solved", row.solved),
          number("score", row.score),
          number("moves", row.moves),
          number("mistakes", row.count(Verdict::mistake)),
          number("undone", row.undone),
          number("hints", row.hints),
          number("own_cells", row.own_cells),
          number("assisted_cells", row.assisted_cells),
          number("open_cells", row.open_cells),
          number("active_seconds", static_cast<double>(row.active_time) / 1000),
          number("deduced", row.count(Verdict::deduced)),
          number("leaps", row.count(Verdict::leap)),
          list("flags", flag_codes(row.flags), " "),
          list("notes", flag_sentences(row.flags), " "),
          text("rubric", formula_of(report.grading.rubric)),
          text("email", person.email),
          text("id", person.id),
          list("files", row.files, " | "),
          text("version", kVersion)};
}

}  // namespace

std::string csv_report(const Report& report) {
  Lines headings;
  for (const Field& field : fields_of({}, report)) headings.emplace_back(field.name);
  std::string sheet = std::string(kByteOrderMark) + csv_row(headings);
  for (const Row& row : report.rows) {
    Lines cells;
    for (const Field& field : fields_of(row, report)) cells.push_back(field.cell);
    sheet += csv_row(cells);
  }
  return sheet;
}

std::string json_report(const Report& report) {
  Lines objects;
  for (const Row& row : report.rows) {
    std::vector<Json::Field> fields;
    for (const Field& field : fields_of(row, report)) fields.emplace_back(field.name, field.json);
    objects.push_back("\n" + Json::object(fields).text());
  }
  return "[" + join(objects, ",") + "\n]\n";
}

}  // namespace jogo
