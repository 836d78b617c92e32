#include "events/session/commands/load_and_save.h"

#include <algorithm>
#include <charconv>
#include <climits>

#include "core/games.h"
#include "core/language.h"
#include "core/refusal.h"
#include "core/text/typed_words.h"
#include "core/text/unicode.h"
#include "core/tutor.h"

namespace jogo {
namespace {

void require_name(const Request& request, const char* command) {
  if (request.argument.empty()) {
    throw Refusal("no-name", tr("Give a file name, as in: {} mygame", command));
  }
}

// What `new` is asked for.
struct Wish {
  const Game* game = nullptr;
  std::optional<Size> size{};
  Level level = Level::medium;
  std::optional<std::uint64_t> seed{};
};

std::uint64_t parse_seed(const std::string& digits) {
  const char* end = digits.data() + digits.size();
  std::uint64_t seed = 0;
  const auto [stop, error] = std::from_chars(digits.data(), end, seed);
  if (error == std::errc() && stop == end) return seed;
  throw Refusal("bad-argument", tr("{} must be a whole number from {} to {}, not \"{}\".", "--seed",
                                   0, UINT64_MAX, excerpt(digits)));
}

// The words may come in any order, and the game's name may be left out.
Wish parse_wish(const Request& request) {
  Wish wish{request.history.board() ? &request.game() : request.options.preferred_game};
  const Lines words = words_of(join(split(lower_case(request.argument), '='), " "));
  for (auto word = words.begin(); word != words.end(); ++word) {
    // As on the command line, an option may be cut short.
    const auto is_option = [&](std::string_view name) {
      return word->size() > 2 && name.starts_with(*word) && word + 1 != words.end();
    };
    if (is_option("--level")) continue;
    if (is_option("--seed")) {
      wish.seed = parse_seed(*++word);
    } else if (const std::optional<Level> level = typed_level(*word)) {
      wish.level = *level;
    } else if (const Game* game = find_game(*word)) {
      wish.game = game;
    } else if (is_digit(word->front()) && !wish.size) {
      wish.size = parse_size(*word);
    } else {
      throw Refusal(
          "bad-argument",
          tr("\"{}\" is no game ({}), size or level. Type it as in: new {} 8 hard --seed 1",
             excerpt(*word), join(game_names(), ", "), game_names()[0]));
    }
  }
  if (wish.game == nullptr) throw Refusal("no-board", no_board_sentence());
  return wish;
}

std::optional<Loaded> latest_game_if_any(const Request& request,
                                         const std::optional<Board>& puzzle) {
  try {
    return request.host.latest_game(request.recorder.header().player, puzzle);
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

}  // namespace

Turn opening_turn(Loaded loaded) {
  Turn turn;
  turn.event.command = "load";
  turn.event.kind = loaded.story.empty() ? EventKind::start : EventKind::load;
  turn.view.warnings = std::move(loaded.warnings);
  turn.view.sentences = std::move(loaded.notices);
  append(turn.view.sentences, loaded.board.game().announce(loaded.board));
  if (loaded.story.empty()) {
    turn.event.board = std::move(loaded.board);
  } else {
    turn.event.detail = loaded.from_save ? LoadedFrom::save : LoadedFrom::recording;
  }
  turn.loaded = std::move(loaded.story);
  turn.loaded_json = std::move(loaded.json);
  return turn;
}

Turn load_game(const Request& request) {
  require_name(request, "l");
  std::string typed = request.argument;
  ReadOptions options{request.options.preferred_game};

  // "l NAME N" picks from a list, unless a file is called just that.
  const std::string last_word = words_of(typed).back();
  const std::optional<std::int64_t> number = parse_integer(last_word);
  const std::string name(trim(std::string_view(typed).substr(0, typed.size() - last_word.size())));
  if (number && !name.empty() && !request.host.has_file(typed) && request.host.has_file(name)) {
    if (*number < 1) throw Refusal("bad-argument", tr("Puzzles and games are counted from 1."));
    options.puzzle_number = static_cast<int>(std::min<std::int64_t>(*number, INT_MAX));
    typed = name;
  }
  return opening_turn(
      request.host.open(typed, options, request.host.show_progress(tr("Loading:"))));
}

Turn save_game(const Request& request) {
  request.board();  // refuses if there is none
  require_name(request, "g");
  return {.event = {.kind = EventKind::save}, .save_as = request.argument};
}

Turn new_game(const Request& request) {
  constexpr std::uint64_t kSeeds = 1'000'000'000;  // few enough digits to copy by hand
  const Wish wish = parse_wish(request);
  const std::uint64_t seed = wish.seed.value_or(request.host.random() % kSeeds);
  std::optional<Board> board = wish.game->generate(
      wish.size, wish.level, seed, request.host.show_progress(tr("Making a puzzle:")));
  if (!board) throw Refusal("stopped", stopped_sentence());
  const std::string notice = tr("A new puzzle: level {}, seed {}.", level_title(wish.level), seed);
  Turn turn = opening_turn({std::move(*board), {}, {notice}});
  turn.event.detail = Generated{wish.level, seed};
  return turn;
}

Turn resume_game(const Request& request) {
  // As with FILE --resume, a game of the puzzle on the board comes first.
  const std::optional<Board>& board = request.history.board();
  std::optional<Loaded> game = board ? latest_game_if_any(request, board->cleared()) : std::nullopt;
  if (!game) game = request.host.latest_game(request.recorder.header().player, std::nullopt);
  const Story& story = request.recorder.story();
  const auto is_its_last = [&](const Event& event) { return event.id == game->story.back().id; };
  if (std::any_of(story.begin(), story.end(), is_its_last)) {
    return turn_from({.sentences = {tr("You are already playing your latest game.")}});
  }
  return opening_turn(std::move(*game));
}

void offer_unfinished(const Request& request, View& view) {
  const std::optional<Loaded> game = latest_game_if_any(request, std::nullopt);
  if (!game || is_solved(game->board)) return;
  const Board& board = game->board;
  const auto left = std::count_if(board.squares().begin(), board.squares().end(),
                                  [](const Square& square) { return !square.mark.decided(); });
  view.sentences.push_back(
      tr("You have an unfinished {}x{} {}, with {} of its cells left. \"resume\" takes it up.",
         board.size().rows, board.size().columns, board.game().name(), left));
  view.offers.push_back({"resume", tr("Carry on")});
}

Lines way_back(Host& host, Recorder& recorder, bool quitting) {
  if (!recorder.history().changed_since_save()) return {};
  if (!quitting) recorder.check();
  const Recording& recording = recorder.recording();
  if (recording.is_whole && quitting) {
    return {tr("The game is not saved, but it is recorded: jogo --resume takes it up.")};
  }
  if (recording.is_whole) {
    return {tr("The game that you left is not saved, but it is recorded. To get it back:"),
            fmt::format("l {} {}", printable(recording.name), recorder.game_number())};
  }
  try {
    const std::string name = host.rescue(recorder.save_header(), recorder.story());
    return {tr("The game that you left was not recorded, so it is saved for now. To get it back:"),
            "l " + printable(name)};
  } catch (const Refusal& refusal) {
    return {tr("The game that you left could be neither recorded nor saved. {}", refusal.what())};
  }
}

}  // namespace jogo
