#include "events/session/session.h"

#include "console/drawing.h"
#include "core/language.h"
#include "core/refusal.h"
#include "core/text/unicode.h"
#include "events/session/commands.h"
#include "events/session/load_and_save.h"

namespace jogo {
namespace {

bool draws_board(const Event& event) {
  return !event.changes.empty() || event.kind == EventKind::start ||
         event.kind == EventKind::load || event.kind == EventKind::select;
}

}  // namespace

Session::Session(const SessionOptions& options)
    : options_(options),
      recorder_(options.log_folder, options.player),
      diagnostics_(options.log_folder, recorder_.header()) {}

Reply Session::begin(Loaded loaded, const std::string& text) {
  return record(opening_turn(std::move(loaded)), text);
}

Reply Session::begin() {
  Reply reply{.sentences = {no_board_sentence()}};
  add_news(reply);
  return reply;
}

Reply Session::perform(std::string_view line, int columns) {
  const Time started = steady_time();
  Turn turn;
  try {
    if (line.size() > kLongestCommand) {
      line = line.substr(0, kLongestCommand);
      throw Refusal("too-long", tr("A command can be at most {} bytes long.", kLongestCommand));
    }
    const Stop stop = stop_after(options_.time_limit);
    turn = decide({recorder_, "", stop, options_.preferred_game, columns}, trim(line));
  } catch (const Refusal& refusal) {
    turn = {{.kind = EventKind::refused, .detail = Cause{refusal.cause()}},
            {.warnings = {refusal.what()}}};
  }
  Event summary{turn.event.kind, turn.event.command, turn.event.detail};
  Reply reply = record(std::move(turn), line);
  diagnostics_.note_command(summary, steady_time() - started);
  return reply;
}

Reply Session::record(Turn turn, std::string_view text) {
  Reply reply = std::move(turn.reply);
  reply.draws = draws_board(turn.event);
  reply.changed = cells_of(turn.event.changes);
  reply.refused = turn.event.kind == EventKind::refused;
  reply.quits = turn.event.kind == EventKind::quit;
  turn.event.text = to_utf8(text);
  recorder_.record(std::move(turn.event), std::move(turn.loaded));
  if (!reply.changed.empty() && is_solved(*recorder_.history().board())) {
    reply.sentences.push_back(tr("The puzzle is solved."));
  }
  add_news(reply);
  return reply;
}

Reply Session::end() {
  recorder_.journal().close();
  Reply reply;
  add_news(reply);
  // On standard error, so that a script finds its last command's answer last.
  append(reply.warnings, way_back(recorder_, true));
  return reply;
}

void Session::add_news(Reply& reply) {
  append(reply.warnings, recorder_.journal().take_news());
  for (const std::string& sentence : reply.warnings) diagnostics_.note_warning(sentence);
}

std::string Session::render(const Reply& reply, const Screen& screen) const {
  std::string words;
  for (const std::string& line : reply.listing) words += line + '\n';
  for (const std::string& sentence : reply.sentences) words += wrapped(sentence, screen.columns);
  if (!reply.draws && (reply.marked.empty() || !screen.terminal)) return words;

  const Board& board = *recorder_.history().board();
  Highlights highlights{recorder_.history().selection(), reply.changed, reply.marked};
  if (screen.terminal) highlights.at_fault = board.game().review(board).at_fault;
  const std::string drawing = draw_board(board, highlights, screen);
  // A long explanation after the board would push it off the screen.
  constexpr std::size_t kMostSentencesBelow = 6;
  const bool is_long = reply.draws && reply.sentences.size() > kMostSentencesBelow;
  return is_long ? words + drawing : drawing + words;
}

}  // namespace jogo
