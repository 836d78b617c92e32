#include "events/session/load_and_save.h"

#include <algorithm>
#include <climits>

#include "console/arguments.h"
#include "console/interrupt.h"
#include "console/output.h"
#include "console/progress.h"
#include "console/puzzle_request.h"
#include "core/games.h"
#include "core/language.h"
#include "core/refusal.h"
#include "core/text/unicode.h"
#include "core/tutor.h"
#include "events/disk/puzzle_file.h"
#include "events/disk/save.h"

namespace jogo {
namespace {

void require_name(const Request& request, const char* command) {
  if (request.argument.empty()) {
    throw Refusal("no-name", tr("Give a file name, as in: {} mygame", command));
  }
}

Header header_now(const Recorder& recorder) {
  Header header = recorder.header();
  header.time = std::max(wall_time(), recorder.story().back().time);
  return header;
}

// With no recording, leaving would lose the game for good.
Lines rescue(const Recorder& recorder) {
  const std::string parent = environment("TMPDIR").empty() ? "/tmp" : environment("TMPDIR");
  const std::string folder = fmt::format("{}/jogo-{}", parent, recording_code(fresh_random()));
  try {
    make_folder(folder, 0700);
    const std::string path = write_save(folder + "/game", header_now(recorder), recorder.story());
    return {tr("The game that you left was not recorded, so it is saved for now. To get it back:"),
            "l " + printable(path)};
  } catch (const Refusal& refusal) {
    return {tr("The game that you left could be neither recorded nor saved. {}", refusal.what())};
  }
}

Turn replace_game(const Request& request, Loaded loaded) {
  Turn turn = opening_turn(std::move(loaded));
  append(turn.reply.sentences, way_back(request.recorder, false));
  return turn;
}

// The game's name may be left out, and a level needs no "--level" before it.
PuzzleOrder typed_order(const Request& request) {
  Lines words;
  bool names_game = false;
  for (const std::string& word : words_of(lower_case(request.argument))) {
    const bool is_level = level_from_code(word).has_value();
    if (is_level && (words.empty() || words.back() != "--level")) words.emplace_back("--level");
    names_game = names_game || (!is_level && is_letter(word[0]));
    words.push_back(word);
  }
  const Game* usual = request.history().board() ? &request.game() : request.preferred_game;
  if (usual != nullptr && !names_game) words.insert(words.begin(), usual->name());
  try {
    const Arguments arguments(order_parameters(), words);
    if (arguments.has("--help")) throw BadUsage(tr("Type it as in: new {} hard", game_names()[0]));
    if (!arguments.has("GAME")) throw Refusal("no-board", no_board_sentence());
    return order_from(arguments);
  } catch (const BadUsage& complaint) {
    throw Refusal("bad-argument", complaint.what());
  }
}

}  // namespace

Turn opening_turn(Loaded loaded) {
  Turn turn;
  turn.event.command = "load";
  turn.event.kind = loaded.story.empty() ? EventKind::start : EventKind::load;
  turn.reply.warnings = std::move(loaded.warnings);
  turn.reply.sentences = std::move(loaded.notices);
  append(turn.reply.sentences, loaded.board.game().announce(loaded.board));
  if (loaded.story.empty()) {
    turn.event.board = std::move(loaded.board);
  } else {
    turn.event.detail = loaded.from_save ? LoadedFrom::save : LoadedFrom::recording;
  }
  turn.loaded = std::move(loaded.story);
  return turn;
}

Lines way_back(const Recorder& recorder, bool quitting) {
  if (!recorder.history().changed_since_save()) return {};
  if (!recorder.journal().is_whole()) return rescue(recorder);
  if (quitting) {
    return {tr("The game is not saved, but it is recorded: jogo --resume takes it up.")};
  }
  return {tr("The game that you left is not saved, but it is recorded. To get it back:"),
          fmt::format("l {} {}", printable(recorder.journal().path()), recorder.game_number())};
}

Turn load_game(const Request& request) {
  require_name(request, "l");
  std::string path = typed_path(request.argument);
  ReadOptions options{request.preferred_game};

  // "l NAME N" picks from a list, unless a file is called just that.
  const std::string last_word = words_of(request.argument).back();
  const std::optional<std::int64_t> number = parse_integer(last_word);
  const std::string name =
      typed_path(trim(request.argument.substr(0, request.argument.size() - last_word.size())));
  if (number && !name.empty() && !names_a_file(path) && names_a_file(name)) {
    if (*number < 1) throw Refusal("bad-argument", tr("Puzzles and games are counted from 1."));
    options.puzzle_number = static_cast<int>(std::min<std::int64_t>(*number, INT_MAX));
    path = name;
  }
  return replace_game(request, open_source(path, options));
}

Turn save_game(const Request& request) {
  request.require_board();
  require_name(request, "g");
  const std::string wanted = typed_path(request.argument);
  Turn turn{{.kind = EventKind::save}, {.sentences = copy_damaged_save(wanted)}};
  const std::string path =
      write_save(wanted, header_now(request.recorder), request.recorder.story());
  if (path != wanted && log_beside(path) != wanted) {
    turn.reply.sentences.push_back(
        tr("The name {} is taken by something else, which is left alone.", printable(wanted)));
  }
  turn.reply.sentences.push_back(
      tr("Saved the board in {0} and its history in {0}.jlog.", printable(path)));
  return turn;
}

Turn new_game(const Request& request) {
  const PuzzleOrder order = typed_order(request);
  const std::uint64_t seed = order.seed.value_or(fresh_seed());
  Progress progress(tr("Making a puzzle:"), 1);
  std::optional<Board> board = order.game->generate(order.size, order.level, seed, [&] {
    progress.advance(0);
    return was_interrupted();
  });
  if (!board) throw Refusal("stopped", stopped_sentence());
  const std::string notice = tr("A new puzzle: level {}, seed {}.", level_title(order.level), seed);
  Turn turn = replace_game(request, {std::move(*board), {}, {notice}});
  turn.event.detail = Generated{order.level, seed};
  return turn;
}

}  // namespace jogo
