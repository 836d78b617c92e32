// The rows as they are, for scripts and spreadsheets.

#include "core/text/unicode.h"
#include "replay/reports/csv.h"
#include "replay/reports/reports.h"

namespace jogo {

std::string csv_report(const Report& report) {
  Lines headings;
  for (const ScorecardField& field : fields_of({})) headings.emplace_back(field.name);
  std::string sheet = std::string(kByteOrderMark) + csv_row(headings);
  for (const Row& row : report.rows) {
    Lines cells;
    for (const ScorecardField& field : fields_of(row)) {
      cells.push_back(field.text ? csv_text(*field.text) : field.json.text());
    }
    sheet += csv_row(cells);
  }
  return sheet;
}

std::string json_report(const Report& report) {
  Lines objects;
  for (const Row& row : report.rows) objects.push_back("\n" + to_json(row).text());
  return "[" + join(objects, ",") + "\n]\n";
}

}  // namespace jogo
