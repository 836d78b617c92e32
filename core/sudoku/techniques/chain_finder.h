#pragma once

#include <span>

#include "core/sudoku/techniques/links.h"

namespace jogo::sudoku {

// A chain is a list of strong links in which the end of each excludes the start of the next. If
// its first node is false, its last is true. So whatever both of them exclude is false.
using Chain = std::vector<Link>;

// Finds chains that remove a candidate of `goal`, by a breadth-first search from each link.
class ChainFinder {
 public:
  ChainFinder(const Grid& grid, const CandidateSet& goal, const std::vector<Link>& links);

  // False if no chain passes through a link that the loss of these candidates can have made. With
  // few such links, this is far quicker than a search from every link.
  bool may_have_chain(const CandidateSet& lost);

  // Empty if there is none with at most `longest` links.
  Chain shortest(int longest);
  // The shortest from each link to each other.
  std::vector<Chain> all();

 private:
  // A node at which links end. Those links exclude the same, and so have the same followers.
  struct End {
    Node node;
    CandidateSet excluded;
    int first_follower = -1;  // where in followers_, once they are listed
    int followers = 0;
    int latest_search = 0;
  };

  int count() const { return static_cast<int>(links_.size()); }
  const CandidateSet& excluded_by_end(int link) const { return ends_[end_of_[link]].excluded; }
  std::span<const int> followers_of(End& end);

  void begin_search(int start);
  // Reaches the links that follow the latest ones, and returns those that are new.
  std::span<const int> widen_search();
  Chain path_to(int link) const;

  CandidateSet excluded_after(int start);
  std::vector<Chain> chains_from(int start, int longest, bool first_only);

  const Grid& grid_;
  const CandidateSet& goal_;
  const std::vector<Link>& links_;
  std::array<std::vector<int>, kSide + 1> starting_with_;
  std::vector<End> ends_;
  std::vector<int> end_of_;
  std::vector<int> followers_;
  int listed_ = 0;  // how much of followers_ is in use

  // The search at hand: the links in the order reached, and the place of the one before each.
  int searches_ = 0;
  std::vector<int> queue_;
  std::vector<int> previous_;
  int widened_ = 0;
  int reached_ = 0;
  std::vector<int> reached_in_;  // by link: the latest search that reached it
};

}  // namespace jogo::sudoku
