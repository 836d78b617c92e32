#include "core/version.h"
#include "replay/viewing/narration.h"
#include "tests/replay/recorded.h"
#include "tests/support/check.h"
#include "tests/support/program.h"

namespace jogo::test {

TEST(show_lists_every_step_with_its_verdict_and_then_the_board) {
  const Scratch scratch;
  record(scratch, "game.jlog", kMixedGame);
  const Run result = run(scratch, "jogo-replay show game.jlog");
  CHECK_EQ(result.status, 0);
  CHECK_HAS(result.out, std::string("Verdicts by jogo ") + kVersion);
  for (const char* part : {"played by tester", "started a 5x5 hitori",
                           "b b2        b2 white        deduced (Sandwich), ", "selected e5",
                           "a1 crossed      mistake, ", " s, undone\n    The easiest step was ",
                           "took back a1 crossed", "nonsense    refused (unknown-command)",
                           "changed nothing", "was told where to look", "was told the technique",
                           "was shown ", "saved the game", "q           quit", "2 d C d e #"}) {
    CHECK_HAS(result.out, part);
  }
  CHECK_LACKS(result.out, "\x1b");
  CHECK_LACKS(run(scratch, "jogo-replay show game.jlog --at 3").out, "mistake");
}

TEST(show_tells_of_help_and_of_loads) {
  const Scratch scratch;
  record(scratch, "game.jlog", "r a1\nhint\nR\nhint\nd\nd\nb b2\ng @save\nl @save");
  const std::string out = run(scratch, "jogo-replay show game.jlog").out;
  CHECK_HAS(out, "was told what went wrong");
  CHECK_HAS(out, "asked for help, and there was none");
  CHECK_HAS(out, "assisted (shown before)");
  CHECK_HAS(out, "took up a saved game");
  CHECK_HAS(run(scratch, "jogo-replay show save").out, "save.jlog: saved by tester");
}

TEST(show_gives_the_board_that_g_would_have_written) {
  const Scratch scratch;
  record(scratch, "game.jlog", "b b2\ng @third\nR");
  CHECK_EQ(run(scratch, "jogo-replay show game.jlog --format board").out, kHitoriSolved);
  CHECK_EQ(run(scratch, "jogo-replay show game.jlog --format board --at 1").out, kHitori);
  CHECK_EQ(run(scratch, "jogo-replay show game.jlog --format board --at 3").out,
           scratch.read("third"));
}

TEST(show_refuses_a_step_that_is_not_there) {
  const Scratch scratch;
  record(scratch, "game.jlog", "v", "");
  const Run beyond = run(scratch, "jogo-replay show game.jlog --at 2");
  CHECK_EQ(beyond.status, 1);
  CHECK_HAS(beyond.err, "game.jlog ends at step 1.");
  CHECK_HAS(run(scratch, "jogo-replay show game.jlog --format board").err, "no board at step 1");
  CHECK_HAS(run(scratch, "jogo-replay show game.jlog").out, "refused (no-board)");
  CHECK_HAS(run(scratch, "jogo-replay show game.jlog --format json").out, "\"game\": null");
  CHECK_EQ(run(scratch, "jogo-replay show game.jlog --at x").status, 2);
}

TEST(show_gives_a_json_object_for_each_event) {
  const Scratch scratch;
  record(scratch, "game.jlog", kMixedGame);
  const Lines lines = split(run(scratch, "jogo-replay show game.jlog --format json").out, '\n');
  CHECK_EQ(lines.size(), 16U);
  CHECK(lines[1].starts_with(R"({"n": 2, "time": "2)"));
  CHECK_HAS(lines[1], R"("text": "b b2", "undone": false, "verdict": "deduced", )"
                      R"("technique": "sandwich", "think_seconds": )");
  CHECK_HAS(lines[1], R"("changes": [{"cell": [1, 1], "set": "white"}])");
  CHECK_HAS(lines[2], R"("cell": [4, 4])");
  CHECK_HAS(lines[3], R"("undone": true, "verdict": "mistake")");
  CHECK_HAS(lines[3], R"("easiest": {"technique": ")");
  CHECK_HAS(lines[4], R"("text": "d", "undone": false, "verdict": null)");
  CHECK_HAS(run(scratch, "jogo-replay show game.jlog --format json --lang pt").out,
            R"("verdict": "mistake")");
}

TEST(show_works_up_to_damage_and_fails) {
  const Scratch scratch;
  record(scratch, "game.jlog", kMixedGame);
  damage(scratch, "game.jlog", 4);
  const Run result = run(scratch, "jogo-replay show game.jlog --format json");
  CHECK_EQ(result.status, 1);
  CHECK_EQ(count_of(result.out, "\n"), 2U);
  CHECK_HAS(result.err, "game.jlog, line 4: ");
}

TEST(what_a_player_typed_stays_text) {
  const Scratch scratch;
  record(scratch, "game.jlog", "\x1b[2J</script>", kHitori, "Jo\x1b[31mão");
  for (const char* command : {"jogo-replay show game.jlog", "jogo-replay game.jlog",
                              "jogo-replay show game.jlog --format json"}) {
    const std::string out = run(scratch, command, "n\n").out;
    CHECK_LACKS(out, "\x1b");
    CHECK_HAS(out, "[31mão");
    CHECK_HAS(out, "[2J");
  }
}

TEST(a_verdict_line_gives_the_time_in_fitting_units) {
  Judgement leap;
  leap.verdict = Verdict::leap;
  const auto line = [&](Time time) {
    leap.think_time = time;
    return verdict_line(leap, {}, {});
  };
  CHECK_EQ(line(4260), "leap, 4.2 s");
  CHECK_EQ(line(125'000), "leap, 2 min 5 s");
  CHECK_EQ(line(7'260'000), "leap, 2 h 1 min");
  leap.unsure = true;
  CHECK_HAS(line(0), "unsure");
  CHECK_EQ(verdict_line({}, {}, {}), "");
  CHECK_EQ(missed_step(leap, {}), "No known technique applied here.");
}

}  // namespace jogo::test
