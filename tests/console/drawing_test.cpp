#include "console/drawing.h"

#include "console/parallel.h"
#include "core/text/json.h"
#include "core/text/unicode.h"
#include "tests/support/check.h"
#include "tests/support/sitting.h"

namespace jogo::test {
namespace {

constexpr Screen kColour = {true, true, true, 80};
constexpr Screen kNoColour = {true, false, false, 80};

Board board_of(const std::string& text) {
  return read_puzzle(text, "board").board;
}

TEST(on_a_pipe_the_cells_stay_bare) {
  const Highlights highlights{Cell{1, 1}, {{0, 0}}, {{0, 1}}, {{0, 2}}};
  CHECK_EQ(draw_board(board_of("2 3\nA#c\nbca\n"), highlights, {}),
           "  a b c\n"
           "1 A # c\n"
           "2 b c a  <\n"
           "    ^\n");
}

TEST(with_no_colour_signs_mark_the_cells) {
  const Highlights highlights{Cell{1, 1}, {{0, 0}}, {{0, 1}}, {{0, 2}}};
  CHECK_EQ(draw_board(board_of("2 3\nA#c\nbca\n"), highlights, kNoColour),
           "    a b c\n"
           "  +-------+\n"
           "1 | A+#*c!|\n"
           "2 | b c<a |\n"
           "  +-------+\n"
           "(< selected, + just changed, * look here, ! breaks a rule)\n");
}

TEST(a_terminal_shows_changes_violations_and_the_selection) {
  const Scratch scratch;
  Sitting sitting(scratch);
  sitting.with(kHitori).type("a1\nr b2\nr b3");
  const std::string drawn = render(sitting.session().perform("b e4"), kColour);
  CHECK_HAS(drawn, "\x1b[0;7me\x1b[0m");
  CHECK_HAS(drawn, ";97;41m#");
  CHECK_HAS(drawn, ";4mB");
  CHECK_HAS(drawn, "┌───────────┐");
  CHECK_HAS(render(sitting.session().perform("v"), kNoColour), "#!");
  CHECK_LACKS(sitting.type("v"), "a b c");
}

TEST(boxes_are_drawn_and_givens_told_from_written_digits) {
  const Scratch scratch;
  const std::string drawn = Sitting(scratch).with(kSudoku).type("w204");
  CHECK_HAS(drawn,
            "    0 1 2   3 4 5   6 7 8\n"
            "  +-------+-------+-------+\n"
            "0 | 5 3 4'| . 7 . | . . . |\n");
}

TEST(a_wide_board_is_drawn_in_parts_that_fit) {
  std::string text = "16 30\n";
  for (int row = 0; row < 16; ++row) text += std::string(29, 'a') + "z\n";
  const std::string drawn = draw_board(board_of(text), {}, {true, false, true, 40});
  for (const std::string& line : split(drawn, '\n')) CHECK(display_width(line) <= 40);
  CHECK_EQ(split(drawn, '\n').size(), 3U * 20U + 1U);
  CHECK_HAS(drawn, " z aa ab ac ad\n");
}

TEST(sentences_and_tables_wrap_to_the_window) {
  CHECK_EQ(wrapped("não há duas sem três", 12), "não há duas\nsem três\n");
  CHECK_EQ(wrapped("one two", 0), "one two\n");
  const std::vector<std::pair<std::string, std::string>> rows = {{"a", "first"},
                                                                 {"long", "second"}};
  CHECK(two_columns(rows, 80) == Lines{"  a     first", "  long  second"});
  CHECK(two_columns(rows, 30) == Lines{"  a   first", "  long", "      second"});
}

TEST(json_keeps_text_as_text) {
  CHECK_EQ(Json("é\"\\\x1b</b>\xc2\x9b\xff").text(), R"("é\"\\\u001b\u003c/b>\u009bÿ")");
  CHECK_EQ(Json::object({{"a", Json::array({1, 2.5, true, Json()})}}).text(),
           R"({"a": [1, 2.5, true, null]})");
}

TEST(json_tells_each_kind_of_change) {
  const Game& game = board_of(kSudoku).game();
  const Changes changes = {{{1, 2}, {}, {7}}, {{3, 4}, {}, {.removed = DigitSet::from_bits(20)}}};
  CHECK_EQ(to_json(game, changes).text(),
           R"([{"cell": [1, 2], "set": "7"}, {"cell": [3, 4], "remove": [3, 5]}])");
  CHECK_EQ(to_json(game, reversed(changes)).text(),
           R"([{"cell": [3, 4], "restore": [3, 5]}, {"cell": [1, 2], "set": null}])");
}

TEST(parallel_work_is_all_done_or_its_failure_is_thrown) {
  std::vector<int> done(100);
  parallel_for(done.size(), core_count() + 1, [&](std::size_t index) { ++done[index]; });
  CHECK(done == std::vector<int>(100, 1));
  CHECK_REFUSED(parallel_for(4, 2, [](std::size_t) { board_of(""); }), "board");
}

}  // namespace
}  // namespace jogo::test
