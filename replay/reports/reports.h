#pragma once

#include <string>

#include "core/text/json.h"
#include "replay/grading/report.h"

namespace jogo {

// For people, in their language.
std::string table_report(const Report& report);
std::string html_report(const Report& report);

// For other programs. The last two also warn, on standard error, of what may not import as wished.
std::string csv_report(const Report& report);
std::string json_report(const Report& report);
std::string moodle_report(const Report& report);
std::string gradescope_report(const Report& report);

// A list of whatever Json can be made from.
template <typename Items>
Json json_list(const Items& items) {
  return Json::array(std::vector<Json>(items.begin(), items.end()));
}

}  // namespace jogo
