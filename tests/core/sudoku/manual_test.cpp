#include <fmt/format.h>

#include "core/sudoku/techniques/ladder.h"
#include "tests/core/sudoku/playing.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

namespace jogo::sudoku::playing {
namespace {

struct Section {
  std::string heading;
  Lines rows{};
  Lines quoted{};
};

std::vector<Section> technique_sections() {
  std::vector<Section> sections;
  for (const std::string& line : split(test::contents_of("docs/sudoku.md"), '\n')) {
    if (line.starts_with("### ")) sections.push_back({line.substr(4)});
    if (sections.empty()) continue;
    if (line.find(" | ") == 1) sections.back().rows.push_back(line);
    if (line.starts_with("> ")) sections.back().quoted.push_back(line.substr(2));
  }
  return sections;
}

}  // namespace

TEST(the_manual_lists_each_technique_in_order) {
  const std::vector<Section> sections = technique_sections();
  CHECK_EQ(sections.size(), game().techniques().size() - 1);  // all but the nested rung
  for (std::size_t index = 0; index < sections.size(); ++index) {
    const Technique& technique = game().techniques()[index];
    CHECK_EQ(sections[index].heading, fmt::format("{} (`{}`, {:.1f})", technique.title,
                                                  technique.code, rungs()[index].tenths / 10.0));
  }
}

TEST(each_diagram_shows_what_the_manual_says) {
  const std::vector<Section> sections = technique_sections();
  for (std::size_t index = 0; index < sections.size(); ++index) {
    const Rung& rung = rungs()[index];
    const Board board = diagram(sections[index].rows);
    const std::string quoted = join(sections[index].quoted, " ");
    if (rung.kind == Kind::uniqueness) {
      // A small diagram has many solutions, so the ladder itself would not use the pattern.
      const Grid grid(board);
      CHECK_EQ(text_of(rung.find({grid, grid.candidates()}, rung.size).value()), quoted);
    } else {
      const Outcome outcome = game().assist(board, never_stop);
      CHECK_EQ(said(outcome), rung.technique.title + (": " + quoted));
      for (const Change& change : outcome.changes) CHECK(is_sound(board, change));
    }
  }
}

}  // namespace jogo::sudoku::playing
