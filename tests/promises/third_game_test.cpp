// Both programs, built with tests/promises/stairs.cpp in the list of games: see the Makefile.
#include <filesystem>

#include "tests/support/check.h"
#include "tests/support/program.h"

namespace jogo::test {
namespace {

std::string output_of(const Scratch& scratch, const std::string& command,
                      std::string_view input = "") {
  const std::filesystem::path tests = std::filesystem::canonical("/proc/self/exe");
  const std::string programs = (tests.parent_path() / "third-game").string();
  const Run result = run(scratch, fmt::format("PATH='{}':$PATH; {}", programs, command), input);
  CHECK_EQ(result.status, 0);
  return result.out;
}

TEST(a_game_written_for_1_0_0_is_played_saved_replayed_and_graded) {
  const Scratch scratch;
  scratch.write("puzzle", "stairs:5\n");
  const std::string first = output_of(scratch, "jogo puzzle", "p B2\np C7\nv\nhint\nd\ng game\n");
  CHECK_HAS(first, "broken: a stair is off.");
  CHECK_HAS(first, "\"p C7\"");
  CHECK_EQ(scratch.read("game"), "stairs=12000\n");

  const std::string second = output_of(scratch, "jogo game", "d\nredo\np C3\nstep\np E5\nv\n");
  CHECK_HAS(second, "One up: One more than its neighbour.");
  CHECK_HAS(second, "solved: you are upstairs.");

  CHECK_HAS(output_of(scratch, "jogo-replay show game.jlog --format json"),
            R"("verdict": "mistake")");
  CHECK_HAS(output_of(scratch, "jogo-replay game.jlog", "n\nq\n"), "B is 2");
  const std::string row = output_of(scratch, "jogo-replay grade logs --format json");
  for (const char* field : {R"("game": "stairs")", R"("solved": true)", R"("own_cells": 3)",
                            R"("assisted_cells": 1)", R"("mistakes": 1)"}) {
    CHECK_HAS(row, field);
  }
  CHECK_HAS(output_of(scratch, "jogo-replay grade logs --format html"), "stairs-1x5");
}

TEST(a_game_written_for_1_0_0_is_made_solved_and_explained) {
  const Scratch scratch;
  CHECK_EQ(output_of(scratch, "jogo new stairs --seed 1 --format line"), "stairs:3\n");
  CHECK_EQ(output_of(scratch, "jogo solve --format line", "stairs:3\n"), "unique 123\n");
  CHECK_EQ(output_of(scratch, "jogo rate --format line", "stairs:3\n"), "1.0 easy up\n");
  CHECK_HAS(output_of(scratch, "jogo explain --format json", "stairs:3\n"), R"("finished": true)");
  CHECK_HAS(output_of(scratch, "jogo explain --short --format json", "stairs:3\n"),
            R"("finished": true)");
  CHECK_HAS(output_of(scratch, "jogo explain --technique up", "stairs:3\n"), "1 step by One up");
}

}  // namespace
}  // namespace jogo::test
