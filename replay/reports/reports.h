#pragma once

#include <string>
#include <string_view>

#include "replay/grading/report.h"

namespace jogo {

// For people, in their language. The table fits `columns`, unless that is 0.
std::string table_report(const Report& report, int columns = 0);
std::string html_report(const Report& report);

// For scripts and spreadsheets.
std::string csv_report(const Report& report);
std::string json_report(const Report& report);

// A report in some format, and what the teacher should know before using it.
struct Written {
  std::string text{};
  Lines warnings{};
};

Written moodle_report(const Report& report);
Written gradescope_report(const Report& report);

// Any of the above by its name, which must be one of report_formats().
Lines report_formats();
Written write_report(const Report& report, std::string_view format, int columns = 0);

}  // namespace jogo
