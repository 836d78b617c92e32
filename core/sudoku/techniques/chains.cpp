#include <algorithm>
#include <utility>

#include "core/language.h"
#include "core/sudoku/names.h"
#include "core/sudoku/proofs/worksheet.h"
#include "core/sudoku/techniques/deduction.h"
#include "core/sudoku/techniques/links.h"
#include "core/text.h"

// A chain is a list of strong links in which the end of each excludes the start of the next. If
// its first node is false, its last is true. So whatever both of them exclude is false.

namespace jogo::sudoku {
namespace {

using Chain = std::vector<Link>;

// A person can hold a chain of this many links in their head.
constexpr int kShortChain = 4;

std::string node_name(const Node& node) {
  Lines names;
  for (const int cell : node.cells) names.push_back(cell_name(cell));
  return join(names, "/");
}

std::string link_sentence(const Link& link, bool is_first) {
  const std::string from = node_name(link.from);
  if (link.group == Link::kInCell) {
    return tr(is_first ? translatable("If {} is not {}, it is {}.")
                       : translatable("Then {} is not {}, so it is {}."),
              from, link.from.digit, link.to.digit);
  }
  return tr(is_first ? translatable("If {} is not in {}, {} has it in {}.")
                     : translatable("Then {} is not in {}, so {} has it in {}."),
            link.from.digit, from, group_name(link.group), node_name(link.to));
}

std::string chain_text(const Chain& chain) {
  Lines sentences;
  for (const Link& link : chain) sentences.push_back(link_sentence(link, sentences.empty()));
  const Node& first = chain.front().from;
  const Node& last = chain.back().to;
  const bool is_loop = first.digit == last.digit && first.cells == last.cells;
  sentences.push_back(is_loop ? tr("So {} is in {} either way.", first.digit, node_name(first))
                              : tr("So {} is in {}, or {} is in {}.", first.digit, node_name(first),
                                   last.digit, node_name(last)));
  return join(sentences, " ");
}

Deduction from_chain(const Grid& grid, const Chain& chain) {
  Deduction found;
  found.removes = excluded_by(grid, chain.front().from) & excluded_by(grid, chain.back().to);
  for (const Link& link : chain) {
    found.because |= link.from.cells | link.to.cells;
    for (const int cell : link.from.cells) found.route.push_back(removing({cell, link.from.digit}));
    for (const int cell : link.to.cells) found.route.push_back(placing({cell, link.to.digit}));
    if (link.group == Link::kInCell) {
      found.examined.add(link.from.cells, DigitSet::all());
    } else {
      found.examined[link.from.digit] |= kGroup[link.group];
    }
  }
  found.reason = [chain] { return chain_text(chain); };
  // Sudoku Explainer adds a tenth for each of these lengths that a chain reaches.
  for (const std::size_t length : {3, 4, 5, 7, 9, 13}) {
    if (chain.size() >= length) ++found.extra_tenths;
  }
  return found;
}

// The Turbot Fish family: two links of one digit, told apart by the groups that they lie in.
Found two_links(const Search& search, std::vector<Link> (*links_of)(const Grid&, DigitSet),
                bool (*fits)(int first_group, int second_group)) {
  for (const int digit : DigitSet::all()) {
    if (!search.is_worth_a_look(digit)) continue;
    const std::vector<Link> links = links_of(search.grid, DigitSet::of(digit));
    for (const Link& first : links) {
      const CellSet wanted = common_peers(first.from.cells) & search.goal[digit];
      const CellSet seen = common_peers(first.to.cells);
      for (const Link& second : links) {
        if (!second.from.cells.within(seen) || !fits(first.group, second.group)) continue;
        if (!common_peers(second.to.cells).meets(wanted)) continue;
        if (Found taken = search.offer(from_chain(search.grid, {first, second}))) return taken;
      }
    }
  }
  return std::nullopt;
}

// Finds the shortest chain, by a breadth-first search from each link that can start one.
class ChainFinder {
 public:
  ChainFinder(const Search& search, const std::vector<Link>& links)
      : search_(search), links_(links), next_(links.size()) {
    excluded_.reserve(links.size());
    for (int index = 0; index < count(); ++index) {
      excluded_.push_back(excluded_by(search.grid, links[index].to));
      starting_with_[links[index].from.digit].push_back(index);
    }
  }

  // Empty if there is none with at most `longest` links.
  Chain shortest(int longest) {
    const CandidateSet goal = within_reach() & search_.goal;
    Chain best;
    for (int start = 0; start < count(); ++start) {
      if (!goal.meets(excluded_[reverse_of(start)])) continue;
      Chain chain = shortest_from(start, goal & excluded_[reverse_of(start)], longest);
      if (chain.empty()) continue;
      best = std::move(chain);
      longest = static_cast<int>(best.size()) - 1;
    }
    return best;
  }

 private:
  static constexpr int kUnreached = -1;

  int count() const { return static_cast<int>(links_.size()); }
  static int reverse_of(int link) { return link ^ 1; }

  // The links that can follow this one. They are listed when first needed.
  const std::vector<int>& next(int index) {
    std::optional<std::vector<int>>& followers = next_[index];
    if (followers) return *followers;
    followers.emplace().reserve(16);
    for (const int digit : DigitSet::all()) {
      const CellSet excluded = excluded_[index][digit];
      if (excluded.empty()) continue;
      for (const int other : starting_with_[digit]) {
        if (links_[other].from.cells.within(excluded)) followers->push_back(other);
      }
    }
    return *followers;
  }

  // All that the ends of the chains from a link exclude.
  CandidateSet excluded_after(int start) {
    CandidateSet excluded;
    std::vector<char> reached(links_.size());
    std::vector<int> queue = {start};
    queue.reserve(links_.size());
    for (std::size_t head = 0; head < queue.size(); ++head) {
      excluded |= excluded_[queue[head]];
      for (const int link : next(queue[head])) {
        if (!std::exchange(reached[link], true)) queue.push_back(link);
      }
    }
    return excluded;
  }

  // Whatever a chain can remove is among these: it passes through a new link, and both of its ends
  // exclude the candidate.
  CandidateSet within_reach() {
    std::vector<int> new_links;
    const CellSet changed = search_.news.cells();
    for (int index = 0; index < count(); index += 2) {
      const Link& link = links_[index];
      const bool is_new = link.group == Link::kInCell
                              ? link.from.cells.meets(changed)
                              : kGroup[link.group].meets(search_.news[link.from.digit]);
      if (is_new) new_links.push_back(index);
    }
    if (search_.short_only || search_.every != nullptr) return search_.goal;
    CandidateSet removable;
    for (const int link : new_links) {
      removable |= excluded_after(link) & excluded_after(reverse_of(link));
    }
    return removable;
  }

  Chain shortest_from(int start, const CandidateSet& wanted, int longest) {
    std::vector<int> previous(links_.size(), kUnreached);
    std::vector<int> queue;
    queue.reserve(links_.size());
    queue.push_back(start);
    previous[start] = start;
    std::size_t head = 0;
    for (int length = 2; length <= longest && head < queue.size(); ++length) {
      for (const std::size_t end = queue.size(); head < end; ++head) {
        for (const int link : next(queue[head])) {
          if (previous[link] != kUnreached) continue;
          previous[link] = queue[head];
          queue.push_back(link);
          if (!wanted.meets(excluded_[link])) continue;
          if (search_.every == nullptr) return path_to(link, previous);
          search_.offer(from_chain(search_.grid, path_to(link, previous)));
        }
      }
    }
    return {};
  }

  Chain path_to(int link, const std::vector<int>& previous) const {
    Chain chain = {links_[link]};
    for (; previous[link] != link; link = previous[link]) chain.push_back(links_[previous[link]]);
    std::reverse(chain.begin(), chain.end());
    return chain;
  }

  const Search& search_;
  const std::vector<Link>& links_;
  std::vector<CandidateSet> excluded_;  // by the end of each link
  std::array<std::vector<int>, kSide + 1> starting_with_;
  std::vector<std::optional<std::vector<int>>> next_;
};

// The shortest chain that keeps to one of these lists of links.
Found shortest_chain(const Search& search, const std::vector<std::vector<Link>>& lists) {
  Found found;
  int longest = search.short_only ? kShortChain : kCells;
  for (const std::vector<Link>& links : lists) {
    const Chain chain = ChainFinder(search, links).shortest(longest);
    if (chain.empty()) continue;
    found = from_chain(search.grid, chain);
    longest = static_cast<int>(chain.size()) - 1;
  }
  return found;
}

std::vector<Link> with_cell_links(const Grid& grid, std::vector<Link> links) {
  for (const Link& link : cell_links(grid)) links.push_back(link);
  return links;
}

bool are_parallel_lines(int one, int other) {
  return !is_box(one) && one / kSide == other / kSide;
}

bool are_row_and_column(int one, int other) {
  return one < kFirstColumn && other >= kFirstColumn && !is_box(other);
}

bool are_any_groups(int, int) {
  return true;
}

}  // namespace

Found skyscraper(const Search& search, int) {
  return two_links(search, place_links, are_parallel_lines);
}

Found two_string_kite(const Search& search, int) {
  return two_links(search, place_links, are_row_and_column);
}

Found turbot_fish(const Search& search, int) {
  return two_links(search, place_links, are_any_groups);
}

Found grouped_turbot_fish(const Search& search, int) {
  return two_links(search, grouped_links, are_any_groups);
}

Found x_chain(const Search& search, int) {
  std::vector<std::vector<Link>> lists;
  for (const int digit : DigitSet::all()) {
    if (!search.is_worth_a_look(digit)) continue;
    lists.push_back(grouped_links(search.grid, DigitSet::of(digit)));
  }
  return shortest_chain(search, lists);
}

Found xy_chain(const Search& search, int) {
  return shortest_chain(search, {cell_links(search.grid)});
}

Found alternating_chain(const Search& search, int) {
  const Grid& grid = search.grid;
  return shortest_chain(search, {with_cell_links(grid, place_links(grid, DigitSet::all()))});
}

Found grouped_chain(const Search& search, int) {
  const Grid& grid = search.grid;
  return shortest_chain(search, {with_cell_links(grid, grouped_links(grid, DigitSet::all()))});
}

}  // namespace jogo::sudoku
