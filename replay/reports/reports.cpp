#include "replay/reports/reports.h"

namespace jogo {

Lines report_formats() {
  return {"table", "csv", "json", "html", "moodle", "gradescope"};
}

Written write_report(const Report& report, std::string_view format, int columns) {
  if (format == "table") return {table_report(report, columns)};
  if (format == "csv") return {csv_report(report)};
  if (format == "json") return {json_report(report)};
  if (format == "html") return {html_report(report)};
  return format == "moodle" ? moodle_report(report) : gradescope_report(report);
}

}  // namespace jogo
