#include "replay/grading/rubric.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/language.h"
#include "core/refusal.h"
#include "core/text/unicode.h"
#include "replay/classroom/spreadsheet.h"

namespace jogo {
namespace {

constexpr double kFullMarks = 100;

struct Term {
  const char* name;   // in a rubric's file
  const char* title;  // in the formula
  double Rubric::*weight;
  bool is_cost;
  bool is_share;  // of the open cells
  int (*count)(const Row&);
};

constexpr std::array<Term, 7> kTerms = {{
    {"own_cells", translatable("own cells / open cells"), &Rubric::own_cells, false, true,
     [](const Row& row) { return row.own_cells; }},
    {"assisted_cells", translatable("assisted cells / open cells"), &Rubric::assisted_cells, false,
     true, [](const Row& row) { return row.assisted_cells; }},
    {"solved", translatable("solved"), &Rubric::solved, false, false,
     [](const Row& row) { return row.solved ? 1 : 0; }},
    {"mistake", translatable("mistakes"), &Rubric::mistake, true, false,
     [](const Row& row) { return row.count(Verdict::mistake); }},
    {"hint", translatable("hints"), &Rubric::hint, true, false,
     [](const Row& row) { return row.hints; }},
    {"leap", translatable("leaps"), &Rubric::leap, true, false,
     [](const Row& row) { return row.count(Verdict::leap); }},
    {"undo", translatable("undone moves"), &Rubric::undo, true, false,
     [](const Row& row) { return row.undone; }},
}};

// Case, the kind of space and a plural's "s" do not matter.
const Term& term_named(std::string_view typed) {
  const std::string name = join(plain_words(typed), "_");
  Lines names;
  for (const Term& term : kTerms) {
    if (name == term.name || name == std::string(term.name) + "s") return term;
    names.emplace_back(term.name);
  }
  throw Refusal("bad-rubric", tr("There is no weight called \"{}\". The weights are {}.",
                                 excerpt(trim(typed)), join_with_and(names)));
}

double weight_from(std::string_view typed, const Term& term) {
  std::string digits(typed);
  std::replace(digits.begin(), digits.end(), ',', '.');
  const char* end = digits.data() + digits.size();
  double weight = 0;
  const auto [stop, error] = std::from_chars(digits.data(), end, weight);
  if (error == std::errc() && stop == end && weight >= 0 && weight <= kFullMarks) return weight;
  throw Refusal("bad-rubric",
                term.is_cost ? tr("{} takes the points lost each time, from 0 to 100, not \"{}\".",
                                  term.name, excerpt(typed))
                             : tr("{} takes the points earned, from 0 to 100, not \"{}\".",
                                  term.name, excerpt(typed)));
}

void read_weight(std::string_view line, Rubric& rubric, std::set<const Term*>& given) {
  const std::size_t name_end = std::min(line.find_first_of("=:;,.-0123456789"), line.size());
  const Term& term = term_named(line.substr(0, name_end));
  if (!given.insert(&term).second) throw Refusal("bad-rubric", tr("{} is set twice.", term.name));
  std::string_view value = line.substr(name_end);
  if (value.find_first_of("=:;,") == 0) value.remove_prefix(1);
  rubric.*term.weight = weight_from(trim(value), term);
}

// The terms that have a weight, each with `factor(term)` after it.
template <typename Factor>
std::string written(const Rubric& rubric, const Factor& factor) {
  std::string text;
  for (const Term& term : kTerms) {
    if (rubric.*term.weight == 0) continue;
    if (term.is_cost || !text.empty()) text += term.is_cost ? " - " : " + ";
    text += fmt::format("{} × {}", rubric.*term.weight, factor(term));
  }
  return text;
}

}  // namespace

Rubric read_rubric(const std::string& path) {
  Rubric rubric;
  std::set<const Term*> given;
  const Lines lines = read_text_lines(path);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = std::string_view(lines[index]).substr(0, lines[index].find('#'));
    try {
      if (!trim(line).empty()) read_weight(trim(line), rubric, given);
    } catch (const Refusal& refusal) {
      throw refusal_at(path, index + 1, refusal.what());
    }
  }
  if (given.empty()) {
    throw Refusal("bad-rubric",
                  tr("{} sets no weight. Write one a line, as in: mistake = 5", printable(path)));
  }
  if (rubric.own_cells + rubric.assisted_cells + rubric.solved == 0) {
    throw Refusal("bad-rubric", tr("With {}, nothing earns a point.", printable(path)));
  }
  return rubric;
}

double score_of(const Row& row, const Rubric& rubric) {
  double score = 0;
  for (const Term& term : kTerms) {
    double points = rubric.*term.weight * term.count(row);
    if (term.is_share) points /= std::max(row.open_cells, 1);
    score += term.is_cost ? -points : points;
  }
  return std::round(std::clamp(score, 0.0, kFullMarks) * 100) / 100;
}

std::string formula_of(const Rubric& rubric) {
  return written(rubric, [](const Term& term) { return tr(term.title); });
}

std::string working_of(const Row& row, const Rubric& rubric) {
  return written(rubric, [&](const Term& term) {
    const std::string count = std::to_string(term.count(row));
    return term.is_share ? fmt::format("{}/{}", count, row.open_cells) : count;
  });
}

}  // namespace jogo
