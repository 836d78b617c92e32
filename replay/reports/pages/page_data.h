#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/text/json.h"
#include "replay/grading/report.h"

namespace jogo {

// The data that the class page and a student's page both hold. web/report/data.js reads it.

// A class repeats the same few texts and faces, so each is written once and then named by number.
class Pool {
 public:
  std::size_t number_of(const Json& value);
  Json all() const { return Json::array(values_); }

 private:
  std::map<std::string, std::size_t> numbers_;
  std::vector<Json> values_;
};

Json puzzle_json(const Puzzle& puzzle, Pool& pool);
Json sketch_json(const Sketch& sketch, Pool& pool);
Json finding_json(const Finding& finding, Pool& pool);
// The code, or "" for none.
const char* code_of(std::optional<Verdict> verdict);
const char* code_of(std::optional<Basis> basis);

// The name of the assignment that a row is work for; empty if there is none.
std::string assignment_of(const Row& row, const Report& report);

// A game's two figures, with the sums that give them.
std::vector<Json::Field> mark_fields(const Row& row);

// `page` with its data: these fields and texts, and those that every page has.
std::string page_with(std::string page, std::vector<Json::Field> fields,
                      std::vector<Json::Field> texts, const Pool& pool);

inline constexpr const char* kGap = "{}";  // in a text, for the page to fill in

}  // namespace jogo
