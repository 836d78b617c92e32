#include "events/session/hints.h"

#include <algorithm>
#include <set>

#include "core/language.h"
#include "core/refusal.h"
#include "core/text/unicode.h"
#include "core/tutor.h"

namespace jogo {
namespace {

using Count = Solutions::Count;

// Throws a Refusal when stopped, so the count is never unknown.
Solutions solutions_of(const Board& board, const Stop& stop) {
  Solutions solutions = board.game().solve(board, stop);
  if (solutions.count == Count::unknown) throw Refusal("stopped", stopped_sentence());
  return solutions;
}

Turn saying(HelpGiven detail, Lines sentences, std::vector<Cell> marked = {}) {
  return {{.detail = detail}, {.sentences = std::move(sentences)}, std::move(marked)};
}

std::vector<Cell> cells_in(const Step& step) {
  std::set<Cell> cells(step.because.begin(), step.because.end());
  for (const Change& change : step.changes) cells.insert(change.cell);
  return {cells.begin(), cells.end()};
}

Turn name_wrong_move(const Request& request, std::size_t index) {
  const std::vector<Move>& moves = request.history.moves();
  const Move& move = moves[index];
  const Change& first = move.changes.front();
  Lines sentences = {tr("Move {} went wrong: \"{}\" left the puzzle with no solution.", index + 1,
                        excerpt(move.text))};
  std::vector<Cell> marked = {first.cell};
  if (request.board()[first.cell].mark != first.after) {
    marked = solve_outright(request.board(), request.stop).marked;
    sentences.push_back(tr("That cell has changed since, but look again at {}.",
                           cell_names(request.game(), marked)));
  }
  sentences.push_back(tr_count("Type d once to take it back.", "Type d {} times to take it back.",
                               static_cast<long long>(moves.size() - index)));
  return saying(HelpGiven::mistake, sentences, marked);
}

// For a position with no solution: goes back through the moves until there is one.
Turn find_mistake(const Request& request) {
  Board position = request.board();
  if (solutions_of(position.cleared(), request.stop).count == Count::none) {
    return saying(HelpGiven::none, {tr("The puzzle itself has no solution.")});
  }
  const std::vector<Move>& moves = request.history.moves();
  for (std::size_t count = moves.size(); count > 0; --count) {
    apply_changes(reversed(moves[count - 1].changes), position);
    if (solutions_of(position, request.stop).count != Count::none) {
      return name_wrong_move(request, count - 1);
    }
  }
  const std::vector<Cell> wrong = solve_outright(request.board(), request.stop).marked;
  return saying(HelpGiven::mistake,
                {tr("The marks that came with this board leave no solution, so d cannot help. "
                    "Look again at {}.",
                    cell_names(request.game(), wrong))},
                wrong);
}

// Why the ladder has nothing to offer in a position that has a solution.
Turn out_of_steps(const Solutions& solutions, const Stop& stop) {
  if (stop()) throw Refusal("stopped", stopped_sentence());
  if (solutions.count == Count::unique) {
    return saying(HelpGiven::none,
                  {tr("The known techniques run out here. R can still solve it.")});
  }
  const std::vector<Cell> open = differences(*solutions.first, *solutions.second);
  return saying(HelpGiven::none,
                {tr("Logic goes no further: there are several solutions. Two of them differ at {}.",
                    cell_names(solutions.first->game(), open))},
                open);
}

// Hands the easiest step to `use`, or else says why there is none.
Turn with_next_step(const Request& request, Turn (*use)(const Request&, const Step&)) {
  const Solutions solutions = solutions_of(request.board(), request.stop);
  if (solutions.count == Count::none) return find_mistake(request);
  if (request.board().is_full())
    return saying(HelpGiven::none, {tr("The board is already solved.")});
  const std::optional<Step> step = next_step(request.board(), request.stop);
  return step ? use(request, *step) : out_of_steps(solutions, request.stop);
}

Turn hint_at(const Request& request, const Step& step) {
  const Game& game = request.game();
  const std::vector<Cell> cells = cells_in(step);
  const int asked = request.history.hints_since_change();
  if (asked == 0) {
    return saying(HelpGiven::where,
                  {step.where.empty()
                       ? tr("Look at {}. Ask again for the technique.", cell_names(game, cells))
                       : tr("Look in {}. Ask again for the technique.", step.where)},
                  cells);
  }
  if (asked == 1) {
    const auto technique =
        std::find_if(game.techniques().begin(), game.techniques().end(),
                     [&](const Technique& each) { return step.technique == each.code; });
    return saying(HelpGiven::technique,
                  {tr("{}: {} Ask again for the move.", tr(technique->title), tr(technique->idea))},
                  cells);
  }
  Turn turn = saying(HelpGiven::move, {titled(game, step)}, cells);
  turn.event.shown = step.changes;
  return turn;
}

Turn make_step(const Request& request, const Step& step) {
  return turn_from(outcome_of(request.game(), step));
}

// The latest position of this game that leaves `cell` open and can be solved; else the bare clues.
Board position_before(const Request& request, Cell cell) {
  Board position = request.board();
  const std::vector<Move>& moves = request.history.moves();
  for (std::size_t count = moves.size();; --count) {
    if (!position[cell].mark.decided() &&
        solutions_of(position, request.stop).count != Count::none) {
      return position;
    }
    if (count == 0) return position.cleared();
    apply_changes(reversed(moves[count - 1].changes), position);
  }
}

Turn tell_chain(const Request& request, Cell cell, const std::vector<Step>& chain) {
  Turn turn = saying(HelpGiven::move, {}, cells_in(chain.back()));
  for (const Step& step : chain) {
    const std::string number = fmt::format("{}. ", turn.view.sentences.size() + 1);
    turn.view.sentences.push_back((chain.size() > 1 ? number : "") + titled(request.game(), step));
    append(turn.event.shown, step.changes);
  }
  const Mark& mark = request.board()[cell].mark;
  for (const Change& change : chain.back().changes) {
    if (change.cell == cell && mark.decided() && mark.value != change.after.value) {
      turn.view.sentences.push_back(
          tr("So the mark on {} is wrong.", request.game().cell_name(cell)));
    }
  }
  return turn;
}

// Whether some solution gives the cell another value than `solution` does.
bool is_free(const Board& position, Cell cell, const Board& solution, const Stop& stop) {
  Board other = position;
  Mark& mark = other[cell].mark;
  for (mark.value = 1; position.game().allows(other[cell]); ++mark.value) {
    if (mark.value == solution[cell].mark.value || mark.struck_out().has(mark.value)) continue;
    if (solutions_of(other, stop).count != Count::none) return true;
  }
  return false;
}

Turn reason_about(const Request& request, Cell cell) {
  const std::string name = request.game().cell_name(cell);
  if (request.board()[cell].fixed)
    return saying(HelpGiven::none, {tr("{} came with the puzzle.", name)}, {cell});
  const Board position = position_before(request, cell);
  const Solutions solutions = solutions_of(position, request.stop);
  if (solutions.count == Count::none) return find_mistake(request);
  if (solutions.count == Count::multiple &&
      is_free(position, cell, *solutions.first, request.stop)) {
    return saying(
        HelpGiven::none,
        {tr("Logic does not decide {}: there are several solutions, and they differ there.", name)},
        {cell});
  }
  const std::vector<Step> chain = reasons_for(position, cell, *solutions.first, request.stop);
  if (chain.empty()) return out_of_steps(solutions, request.stop);
  Turn turn = tell_chain(request, cell, chain);
  if (!request.board()[cell].mark.decided() && position != request.board()) {
    turn.view.sentences.push_back(tr("These reasons start before a mistake, which hint can find."));
  }
  return turn;
}

}  // namespace

Turn give_hint(const Request& request) {
  Turn turn = with_next_step(request, hint_at);
  turn.event.kind = EventKind::hint;
  return turn;
}

Turn take_step(const Request& request) {
  Turn turn = with_next_step(request, make_step);
  if (!turn.event.has_detail(HelpGiven::mistake)) return turn;
  // Naming the move would be a hint that no grade counts.
  return saying(HelpGiven::none,
                {tr("No step can help: a mistake has left no solution. Try hint.")});
}

Turn explain_cell(const Request& request) {
  const Board& board = request.board();
  const std::optional<Cell> cell = request.argument.empty()
                                       ? request.history.selection()
                                       : board.game().parse_cell(board, request.argument);
  if (!cell) {
    throw Refusal("no-cell", tr("Name a cell, as in: why {}", board.game().cell_name({0, 0})));
  }
  Turn turn = reason_about(request, *cell);
  turn.event.kind = EventKind::why;
  turn.event.cell = cell;
  return turn;
}

}  // namespace jogo
