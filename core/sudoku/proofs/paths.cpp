#include "core/sudoku/proofs/paths.h"

#include <algorithm>

#include "core/sudoku/proofs/worksheet.h"

namespace jogo::sudoku {
namespace {

// The moves that fill a cell, and the eliminations that those rest on.
Path without_idle_moves(const Grid& start, const Path& path) {
  // For each move, the candidates that it needs an earlier elimination to have removed.
  std::vector<CandidateSet> needs;
  Grid grid = start;
  Grid digits_only = start;
  for (const Move& move : path) {
    needs.push_back(move.deduction.examined & digits_only.candidates());
    needs.back() -= grid.candidates();
    apply(move.deduction, grid);
    if (move.deduction.writes) apply(move.deduction, digits_only);
  }
  Path kept;
  CandidateSet needed;
  for (auto index = std::ssize(path) - 1; index >= 0; --index) {
    const Deduction& deduction = path[index].deduction;
    if (!deduction.writes && !deduction.removes.meets(needed)) continue;
    needed |= needs[index];
    kept.push_back(path[index]);
  }
  std::reverse(kept.begin(), kept.end());
  return kept;
}

// With fewer candidates gone, a pointing or a claiming may have one more place to name.
void reword(const Grid& start, Path& path, Ladder& ladder) {
  Grid grid = start;
  for (Move& move : path) {
    const CandidateSet removes = move.deduction.removes;
    if (move.rung->kind == Kind::basic) {
      for (const Move& fresh : ladder.all(*move.rung, grid)) {
        if ((fresh.deduction.removes & removes) == removes) move = fresh;
      }
      move.deduction.removes = removes;
    }
    apply(move.deduction, grid);
  }
}

// How much the move settles, with the singles that follow it.
int yield_of(const Move& move, Sheet& sheet) {
  const Attempt attempt(sheet);
  for (const Fact fact : facts_of(move.deduction)) sheet.make(fact);
  sheet.run_out();
  return sheet.progress();
}

// A single, or else the move that settles the most, and the easiest of several such.
std::optional<Move> boldest_move(const Grid& grid, int most_tenths, Ladder& ladder) {
  std::optional<Move> best = ladder.single({grid, grid.candidates()});
  if (best) return best;
  Sheet sheet(grid);
  int most = 0;
  for (const Rung& rung : rungs()) {
    if (rung.kind == Kind::single || rung.tenths > std::min(most_tenths, Ladder::kUnnested))
      continue;
    for (Move& move : ladder.all(rung, grid)) {
      const int yield = move.tenths() <= most_tenths ? yield_of(move, sheet) : 0;
      if (yield <= most) continue;
      most = yield;
      best = std::move(move);
    }
  }
  return best ? best : ladder.next(grid, Ladder::kAny);
}

Path path_by(Grid grid, const std::function<std::optional<Move>(const Grid&)>& choose) {
  Path path;
  while (!grid.open_cells().empty() && !grid.breaks_a_rule()) {
    std::optional<Move> move = choose(grid);
    if (!move) break;
    apply(move->deduction, grid);
    path.push_back(std::move(*move));
  }
  return path;
}

int hardest_of(const Path& path) {
  int tenths = 0;
  for (const Move& move : path) tenths = std::max(tenths, move.tenths());
  return tenths;
}

auto digits_written(const Path& path) {
  return std::count_if(path.begin(), path.end(),
                       [](const Move& move) { return move.deduction.writes.has_value(); });
}

}  // namespace

std::optional<Move> useful_move(const Grid& grid, const Stop& stop) {
  if (grid.open_cells().empty() || grid.breaks_a_rule()) return std::nullopt;
  Ladder ladder(stop);
  // Looking past a nested proof would take too long.
  const Path ahead = path_by(grid, [&](const Grid& now) {
    return now.open_cells() == grid.open_cells() ? ladder.next(now) : std::nullopt;
  });
  if (ahead.empty()) return ladder.next(grid, Ladder::kAny);
  const Path needed = without_idle_moves(grid, ahead);
  if (needed.size() < 2) return needed.empty() ? ahead.front() : needed.front();
  // Found again, since on this grid it may remove more.
  return ladder.find(*needed.front().rung, {grid, needed.front().deduction.removes});
}

Path short_path(const Grid& grid, const Stop& stop) {
  Ladder ladder(stop);
  const Path usual = path_by(grid, [&](const Grid& now) { return ladder.next(now, Ladder::kAny); });
  const int rating = hardest_of(usual);
  const Path bold = without_idle_moves(
      grid, path_by(grid, [&](const Grid& now) { return boldest_move(now, rating, ladder); }));
  Path path = without_idle_moves(grid, usual);
  // A bold move can spoil a pattern that the usual way relies on.
  const bool is_as_good =
      hardest_of(bold) <= rating && digits_written(bold) >= digits_written(path);
  if (is_as_good && bold.size() < path.size()) path = bold;
  reword(grid, path, ladder);
  return path;
}

}  // namespace jogo::sudoku
