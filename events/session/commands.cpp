#include "events/session/commands.h"

#include <algorithm>
#include <array>

#include "core/games.h"
#include "core/language.h"
#include "core/refusal.h"
#include "core/text/unicode.h"
#include "core/tutor.h"
#include "events/session/hints.h"
#include "events/session/load_and_save.h"
#include "events/session/suggestion.h"
#include "events/summary.h"

namespace jogo {
namespace {

Turn undo(const Request& request) {
  const Game& game = request.game();
  const std::vector<Move>& moves = request.history.moves();
  if (moves.empty()) return turn_from({.sentences = {tr("There is nothing to undo.")}});
  return {{.kind = EventKind::undo, .changes = reversed(moves.back().changes)},
          {.sentences = {tr("Took back: {}.", summary_of(game, moves.back().changes))}}};
}

Turn redo(const Request& request) {
  const Game& game = request.game();
  const std::vector<Move>& moves = request.history.redoable();
  if (moves.empty()) return turn_from({.sentences = {tr("There is nothing to redo.")}});
  return {{.kind = EventKind::redo, .changes = moves.back().changes},
          {.sentences = {tr("Made again: {}.", summary_of(game, moves.back().changes))}}};
}

Turn list_moves(const Request& request) {
  const Game& game = request.game();
  Turn turn;
  Table table;
  for (const Move& move : request.history.moves()) {
    const std::string typed = trim(move.text).empty() ? "Enter" : excerpt(move.text);
    table.rows.push_back(
        {fmt::format("{:>3}  {}", table.rows.size() + 1, typed), summary_of(game, move.changes)});
  }
  if (table.rows.empty()) {
    turn.view.sentences = {tr("There are no moves yet.")};
  } else {
    turn.view.tables = {table};
  }
  if (const auto redoable = std::ssize(request.history.redoable()); redoable > 0) {
    turn.view.sentences.push_back(
        tr_count("redo can bring back {} move.", "redo can bring back {} moves.", redoable));
  }
  return turn;
}

Turn verify(const Request& request) {
  Review review = request.game().review(request.board());
  return turn_from({.sentences = std::move(review.lines), .marked = std::move(review.at_fault)});
}

Turn assist(const Request& request) {
  return turn_from(request.game().assist(request.board(), request.stop));
}

Turn assist_repeatedly(const Request& request) {
  return turn_from(assist_fully(request.board(), request.stop));
}

Turn solve(const Request& request) {
  return turn_from(solve_outright(request.board(), request.stop));
}

Turn quit(const Request& /*request*/) {
  return turn_from({.quits = true});
}

Turn list_commands(const Request& request) {
  const Coach& coach = request.options.coach;
  if (!request.argument.empty() && coach.lesson != nullptr) {
    if (std::optional<Turn> lesson = coach.lesson(request)) return std::move(*lesson);
  }
  Table table;
  for (const CommandHelp& help : all_commands(current_game(request.history), coach)) {
    table.rows.push_back({help.typed_forms(), tr(help.summary)});
  }
  const std::optional<Board>& board = request.history.board();
  return {.view = {.sentences = {"", board ? board->game().rules() : no_board_sentence()},
                   .tables = {table}}};
}

constexpr std::array<Command, 15> kCommands = {{
    {{"v", "verify", "", translatable("Lists every broken rule.")}, verify},
    {{"", "hint", "", translatable("Says where to look; then the technique; then the move.")},
     give_hint},
    {{"", "step", "", translatable("Makes the move that hint would explain.")}, take_step},
    {{"", "why", translatable("CELL"), translatable("Gives the chain of reasons for a cell.")},
     explain_cell},
    {{"a", "assist", "", translatable("Gives one round of help.")}, assist},
    {{"A", "auto", "", translatable("Repeats a while it changes something.")}, assist_repeatedly},
    {{"R", "solve", "", translatable("Solves the puzzle.")}, solve},
    {{"d", "undo", "", translatable("Takes back the last move.")}, undo},
    {{"", "redo", "", translatable("Makes again the move last taken back.")}, redo},
    {{"", "history", "", translatable("Lists the moves so far.")}, list_moves},
    {{"l", "load", translatable("NAME [N]"),
      translatable("Loads a puzzle, a save or a recording; N picks one of several.")},
     load_game,
     true},
    {{"g", "save", translatable("NAME"), translatable("Saves the board and its history.")},
     save_game,
     true},
    {{"", "new", translatable("[GAME] [SIZE] [LEVEL]"),
      translatable("Makes a puzzle: easy, medium, hard, expert or extreme.")},
     new_game,
     true},
    {{"?", "help", "", translatable("Lists the commands and the rules.")}, list_commands},
    {{"q", "quit", "", translatable("Quits.")}, quit},
}};

std::vector<Command> common_commands(const Coach& coach) {
  std::vector<Command> commands(kCommands.begin(), kCommands.end());
  append(commands, coach.commands);
  return commands;
}

std::string_view first_word(std::string_view line) {
  return line.substr(0, line.find_first_of(" \t"));
}

std::optional<Command> find_command(const Coach& coach, std::string_view line) {
  for (const Command& command : common_commands(coach)) {
    if (command.help.is_called(first_word(line))) return command;
  }
  return std::nullopt;
}

Refusal unknown_command(const Request& request, std::string_view word) {
  const std::optional<std::string> nearest =
      nearest_command(word, all_commands(current_game(request.history), request.options.coach));
  std::string advice = tr("\"?\" lists the commands.");
  if (!request.history.board()) advice = no_board_sentence();
  if (nearest && *nearest == word) return {"no-board", advice};
  if (nearest) advice = tr("Did you mean \"{}\"?", *nearest);
  return {"unknown-command", tr("Unknown command \"{}\". {}", excerpt(word), advice)};
}

}  // namespace

std::vector<CommandHelp> all_commands(const Game& game, const Coach& coach) {
  std::vector<CommandHelp> all = game.commands();
  for (const Command& command : common_commands(coach)) all.push_back(command.help);
  return all;
}

const Game& current_game(const History& history) {
  return history.board() ? history.board()->game() : *all_games().front();
}

bool is_quit(const Game& game, std::string_view line) {
  const std::vector<CommandHelp> commands = all_commands(game);
  return std::any_of(commands.begin(), commands.end(), [&](const CommandHelp& help) {
    return std::string_view(help.word) == "quit" && help.is_called(line);
  });
}

bool leaves_aside(const Coach& coach, std::string_view line) {
  const std::optional<Command> command = find_command(coach, line);
  return command && command->leaves_aside;
}

Turn decide(Request request, std::string_view line) {
  const History& history = request.history;
  const Game& game = current_game(history);
  if (!history.board()) {
    // With no board a game can do only one thing, which is to quit by its own letter.
    if (is_quit(game, line)) line = "quit";
  } else if (auto outcome =
                 game.decide(*history.board(), history.selection(), line, request.stop)) {
    return turn_from(std::move(*outcome));
  }
  if (line.empty()) return {};
  const std::string_view word = first_word(line);
  const std::optional<Command> command = find_command(request.options.coach, line);
  if (!command) throw unknown_command(request, word);
  request.argument = trim(line.substr(word.size()));
  if (*command->help.arguments == '\0' && !request.argument.empty() &&
      !command->help.is_called("help")) {
    throw Refusal("bad-argument", tr("\"{}\" takes nothing after it.", word));
  }
  Turn turn = command->decide(request);
  turn.event.command = command->help.word;
  return turn;
}

}  // namespace jogo
