#include "core/sudoku/techniques/ladder.h"

#include <algorithm>

#include "core/language.h"
#include "core/sudoku/names.h"

namespace jogo::sudoku {
namespace {

// A sentence for each set of cells that lose the same digits.
std::string removal_text(const CandidateSet& removes) {
  Lines sentences;
  for (CellSet left = removes.cells(); !left.empty();) {
    const DigitSet digits = removes.digits_at(left.first());
    CellSet alike;
    for (const int cell : left) {
      if (removes.digits_at(cell) == digits) alike |= CellSet::of(cell);
    }
    sentences.push_back(tr("Remove {} from {}.", digit_list(digits), cell_list(alike)));
    left -= alike;
  }
  return join(sentences, " ");
}

// The cells whose marks keep the examined candidates out. A given is the best witness, since it
// needs no reason of its own.
CellSet witnesses(const CandidateSet& examined, const Board& board) {
  CandidateSet holders;
  CellSet givens;
  for (int cell = 0; cell < kCells; ++cell) {
    const Square& square = board.squares()[cell];
    if (square.mark.decided()) holders[square.mark.value] |= CellSet::of(cell);
    if (square.is_given()) givens |= CellSet::of(cell);
  }
  CellSet found;
  for (const int digit : DigitSet::all()) {
    for (const int cell : examined[digit] - givens) {
      const Mark& mark = board.squares()[cell].mark;
      const CellSet peers = holders[digit] & kPeers[cell];
      if (peers.meets(givens)) {
        found |= CellSet::of((peers & givens).first());
      } else if (mark.decided() || mark.struck_out().has(digit)) {
        found |= CellSet::of(cell);
      } else if (!peers.empty() && !peers.meets(found)) {
        found |= CellSet::of(peers.first());
      }
    }
    found |= examined[digit] & givens;
  }
  return found;
}

Changes changes_of(const Deduction& deduction, const Board& board, const Reason& reason) {
  if (deduction.writes) {
    const auto [cell, digit] = *deduction.writes;
    return {set_value(board, cell_at(cell), digit, Actor::program, reason)};
  }
  Changes changes;
  for (const int cell : deduction.removes.cells()) {
    const Mark mark = board.squares()[cell].mark;
    changes.push_back({cell_at(cell), mark, mark, reason});
    changes.back().after.eliminated |= deduction.removes.digits_at(cell);
  }
  return changes;
}

}  // namespace

std::optional<Move> Ladder::find(const Rung& rung, const Search& search) {
  if (rung.kind != Kind::single && stop_()) return std::nullopt;
  Found found = rung.find(search, rung.size);
  if (!found) return std::nullopt;
  if (rung.kind == Kind::uniqueness) {
    if (!unique_) unique_ = solve(search.grid.choices()).count == 1;
    if (!*unique_) return std::nullopt;
  }
  found->removes = found->removes & search.grid.candidates();
  return Move{&rung, std::move(*found)};
}

std::optional<Move> Ladder::single(const Search& search) {
  for (const Rung& rung : rungs()) {
    if (rung.kind != Kind::single) break;
    if (std::optional<Move> move = find(rung, search)) return move;
  }
  return std::nullopt;
}

std::optional<Move> Ladder::removal(const Search& search, int most_tenths) {
  std::optional<Move> best;
  for (const Rung& rung : rungs()) {
    if (rung.kind == Kind::single || rung.tenths > most_tenths) continue;
    std::optional<Move> move = find(rung, search);
    if (!move || (best && best->tenths() <= move->tenths())) continue;
    // A long chain may yet be beaten by a short one of a later rung.
    most_tenths = std::min(most_tenths, move->tenths() - 1);
    best = std::move(move);
  }
  return best;
}

std::optional<Move> Ladder::next(const Grid& grid, int most_tenths) {
  const Search search = {grid, grid.candidates()};
  if (std::optional<Move> move = single(search)) return move;
  return removal(search, most_tenths);
}

void apply(const Deduction& deduction, Grid& grid) {
  if (deduction.writes) {
    grid.place(*deduction.writes);
  } else {
    grid.remove(deduction.removes);
  }
}

std::string text_of(const Deduction& deduction) {
  if (deduction.writes) return deduction.reason();
  return deduction.reason() + " " + removal_text(deduction.removes);
}

Step outline_of(const Move& move, const Board& board) {
  return {.technique = move.rung->technique.code,
          .difficulty = {move.tenths(), level_of(move.tenths())},
          .because = to_cells(move.deduction.because),
          .rests_on = to_cells(witnesses(move.deduction.examined, board))};
}

const std::vector<Technique>& techniques() {
  static const std::vector<Technique> all = techniques_of(rungs());
  return all;
}

void climb(const Board& board, const Stop& stop, const StepVisitor& visit) {
  Board position = board;
  Grid grid(board);
  Ladder ladder(stop);
  while (!grid.open_cells().empty() && !grid.breaks_a_rule()) {
    const std::optional<Move> move = ladder.next(grid);
    if (!move || stop()) return;
    Step step = outline_of(*move, position);
    step.text = text_of(move->deduction);
    if (move->deduction.group) step.where = group_name(*move->deduction.group);
    step.changes = changes_of(move->deduction, position, {step.technique, step.because});
    if (!visit(step)) return;
    apply_changes(step.changes, position);
    apply(move->deduction, grid);
  }
}

}  // namespace jogo::sudoku
