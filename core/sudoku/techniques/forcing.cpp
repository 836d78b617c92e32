#include "core/sudoku/techniques/forcing.h"

#include <algorithm>
#include <vector>

#include "core/proving/trimming.h"
#include "core/sudoku/proofs/sentences.h"
#include "core/sudoku/proofs/worksheet.h"
#include "core/sudoku/techniques/deduction.h"

// "What if": suppose a candidate, and follow the singles that it forces until a cell has no
// candidate or a digit has no place. The candidate is then false.

namespace jogo::sudoku {
namespace {

constexpr int kInCell = -1;

// What a supposition does to a cell's candidates, or to a digit's places in a group: it leaves one
// of them, which is then forced, or it leaves none, which is a contradiction.
struct Consequence {
  Candidate forced;     // in a contradiction, only the cell or only the digit means anything
  int group = kInCell;  // where the digit's places ran low, if not the cell's candidates
  CellSet needs{};      // the supposed and forced cells that lead to it
  int length = 0;       // how many those are
};

// The supposition, the singles that the contradiction needs, and the contradiction.
using Refutation = std::vector<Consequence>;

class WhatIf {
 public:
  // Only a contradiction that needs fewer cells than `limit` is of interest.
  WhatIf(const Grid& grid, int limit) : start_(grid), grid_(grid), limit_(limit) {}

  // Empty if there is no such contradiction.
  Refutation refute(Candidate supposed) {
    pending_ = {{supposed}};
    while (!pending_.empty()) {
      // The single with the shortest story goes first, which keeps the refutation short.
      const auto next = std::min_element(pending_.begin(), pending_.end(), is_shorter);
      const Consequence single = *next;
      pending_.erase(next);
      if (single.length + 1 >= limit_) break;
      if (grid_.candidates().has(single.forced)) follow(single);
    }
    if (!contradiction_) return {};
    std::erase_if(placed_, [&](const Consequence& single) {
      return !contradiction_->needs.has(single.forced.cell);
    });
    placed_.push_back(*contradiction_);
    return placed_;
  }

 private:
  static bool is_shorter(const Consequence& a, const Consequence& b) { return a.length < b.length; }

  void follow(const Consequence& single) {
    const auto [cell, digit] = single.forced;
    const DigitSet displaced = grid_.candidates(cell) - DigitSet::of(digit);
    const CellSet peers = grid_.places(digit) & kPeers[cell];
    grid_.place(single.forced);
    placed_.push_back(single);
    story_[cell] = single.needs | CellSet::of(cell);

    for (const int peer : peers) check_cell(peer);
    for (int group = 0; group < kGroups; ++group) {
      if (kGroup[group].has(cell)) {
        for (const int other : displaced) check_group(group, other);
      } else if (kGroup[group].meets(peers)) {
        check_group(group, digit);
      }
    }
  }

  void check_cell(int cell) {
    const DigitSet left = grid_.candidates(cell);
    if (left.size() > 1) return;
    Consequence found = {{cell, left.smallest()}};
    for (const int digit : start_.candidates(cell) - left) add_cause({cell, digit}, found.needs);
    note(found, left.empty());
  }

  void check_group(int group, int digit) {
    const CellSet left = grid_.places(digit, group);
    if (!left.rest().empty()) return;
    Consequence found = {{left.first(), digit}, group};
    for (const int cell : start_.places(digit, group) - left) add_cause({cell, digit}, found.needs);
    note(found, left.empty());
  }

  // Adds the story of a single that took this candidate away: the one that adds the least.
  void add_cause(Candidate lost, CellSet& needs) const {
    CellSet causes = grid_.holders(lost.digit) & kPeers[lost.cell];
    causes |= CellSet::of(lost.cell) - grid_.open_cells();
    CellSet least = needs | story_[causes.first()];
    for (const int cause : causes.rest()) {
      if ((needs | story_[cause]).size() < least.size()) least = needs | story_[cause];
    }
    needs = least;
  }

  void note(Consequence found, bool is_contradiction) {
    found.length = found.needs.size();
    if (found.length >= limit_) return;
    if (is_contradiction) {
      contradiction_ = found;
      limit_ = found.length;
    } else {
      pending_.push_back(found);
    }
  }

  const Grid& start_;
  Grid grid_;
  int limit_;
  std::vector<Consequence> pending_;
  std::vector<Consequence> placed_;
  std::array<CellSet, kCells> story_{};  // for each placed cell: itself and the cells that it needs
  std::optional<Consequence> contradiction_;
};

// This is far quicker than finding the shortest way there.
bool leads_to_breach(Sheet& sheet, Candidate supposed) {
  const Attempt attempt(sheet, placing(supposed));
  sheet.run_out();
  return sheet.is_broken();
}

Deduction from_refutation(const Grid& grid, const Refutation& refutation) {
  const Candidate supposed = refutation.front().forced;
  const Consequence& end = refutation.back();
  Deduction found = {.because = end.needs};
  if (end.group == kInCell) found.because |= CellSet::of(end.forced.cell);
  found.removes[supposed.digit] = CellSet::of(supposed.cell);
  for (auto link = refutation.begin() + 1; link != refutation.end(); ++link) {
    if (link->group == kInCell) {
      found.examined.add(CellSet::of(link->forced.cell), DigitSet::all());
    } else {
      found.examined[link->forced.digit] |= kGroup[link->group];
    }
  }
  for (auto link = refutation.begin() + 1; link + 1 != refutation.end(); ++link) {
    found.route.push_back(placing(link->forced));
  }
  found.route.push_back(placing(supposed));  // so that there is a route, even with no single on it
  found.reason = [grid, supposed, route = found.route] {
    Sheet sheet(grid);
    return reason_from(prove_along(sheet, placing(supposed), route));
  };
  found.extra_tenths = extra_tenths_for(end.length);
  return found;
}

}  // namespace

// It is a close fit to Sudoku Explainer.
int extra_tenths_for(int cells) {
  constexpr std::array kExtraTenths = {0, 0, 0, 0, 3, 5, 7, 8, 10, 11, 11, 12, 12, 12, 13};
  return kExtraTenths[std::min<std::size_t>(cells, kExtraTenths.size() - 1)];
}

std::optional<int> refutation_length(const Grid& grid, Candidate supposed, int most) {
  const Refutation refutation = WhatIf(grid, most + 1).refute(supposed);
  if (refutation.empty()) return std::nullopt;
  return refutation.back().length;
}

Found forcing_chain(const Search& search, int) {
  if (search.short_only) return std::nullopt;
  Refutation shortest;
  int limit = kCells + 1;
  Sheet sheet(search.grid);
  for (const int digit : DigitSet::all()) {
    for (const int cell : search.goal[digit]) {
      if (!leads_to_breach(sheet, {cell, digit})) continue;
      Refutation refutation = WhatIf(search.grid, limit).refute({cell, digit});
      if (refutation.empty()) continue;
      if (search.every != nullptr) {
        search.offer(from_refutation(search.grid, refutation));
        continue;
      }
      shortest = std::move(refutation);
      limit = shortest.back().length;
    }
  }
  if (shortest.empty()) return std::nullopt;
  return from_refutation(search.grid, shortest);
}

}  // namespace jogo::sudoku
