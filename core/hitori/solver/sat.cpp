#include "core/hitori/solver/sat.h"

#include <cadical.hpp>
#include <set>

#include "core/hitori/rules.h"

namespace jogo::hitori {

// A variable for each cell that is mentioned, true when the cell is crossed.
class Search::Formula : public CaDiCaL::Terminator {
 public:
  enum class Answer { stopped = 0, satisfiable = 10, unsatisfiable = 20 };

  Formula(int spot_limit, const Stop& stop) : stop_(stop), variables_(spot_limit) {
    solver_.set("quiet", 1);
    // Try white first, as it splits nothing. The calls are many and short, so
    // simplifying the formula and restarting often both cost more than they save.
    for (const char* option : {"phase", "lucky", "inprocessing", "eagersubsume"})
      solver_.set(option, 0);
    solver_.set("stabilizeonly", 1);
    solver_.connect_terminator(this);
  }

  void require_a_white(const Spots& spots) { require({}, spots); }
  // One of `crossed` is crossed, or one of `white` is white.
  void require(const Spots& crossed, const Spots& white) {
    for (const Spot spot : crossed) solver_.add(variable_of(spot));
    for (const Spot spot : white) solver_.add(-variable_of(spot));
    solver_.add(0);
  }

  Answer solve() { return stop_() ? Answer::stopped : static_cast<Answer>(solver_.solve()); }
  Spots crosses() {
    Spots found;
    for (const Spot spot : mentioned_) {
      if (solver_.val(variables_[spot]) > 0) found.push_back(spot);
    }
    return found;
  }

 private:
  bool terminate() override { return stop_(); }

  int variable_of(Spot spot) {
    if (variables_[spot] == 0) {
      mentioned_.push_back(spot);
      variables_[spot] = static_cast<int>(mentioned_.size());
    }
    return variables_[spot];
  }

  Stop stop_;
  CaDiCaL::Solver solver_;
  std::vector<int> variables_;
  Spots mentioned_;
};

Search::Search(Grid& grid, const Stop& stop)
    : grid_(grid), formula_(std::make_unique<Formula>(grid.spot_limit(), stop)) {
  for (const Spot spot : grid.spots()) {
    if (is_contested(grid, spot)) state_rules_of(spot);
  }
}

Search::~Search() = default;

void Search::state_rules_of(Spot spot) {
  Spots rivals = undecided_twins(grid_, spot);
  for (const Spot twin : rivals) {
    if (twin > spot) formula_->require({spot, twin}, {});
  }
  for (const Spot neighbour : grid_.neighbours(spot)) {
    if (neighbour > spot && is_contested(grid_, neighbour)) {
      formula_->require_a_white({spot, neighbour});
    }
  }
  // No needless cross: the cell is white, or else a twin is.
  rivals.push_back(spot);
  formula_->require_a_white(rivals);
}

// Connection takes too many clauses to state beforehand, so each answer that splits the board
// teaches the formula a few of them.
std::optional<Spots> Search::next_solution() {
  Formula::Answer answer = formula_->solve();
  for (; answer == Formula::Answer::satisfiable; answer = formula_->solve()) {
    const Spots crosses = formula_->crosses();
    if (forbid_splits(crosses)) continue;
    formula_->require_a_white(crosses);
    return crosses;
  }
  was_stopped_ = answer == Formula::Answer::stopped;
  return std::nullopt;
}

// For each region, one of the crosses that part it from the others must be white.
// False when there is only one region.
bool Search::forbid_splits(const Spots& crosses) {
  const std::size_t decided = grid_.painted().size();
  for (const Spot spot : crosses) grid_.paint(spot, Colour::crossed);
  const std::vector<Spots> regions = regions_of(grid_);
  grid_.undo_to(decided);
  if (regions.size() < 2) return false;

  std::vector<std::size_t> region_of(grid_.spot_limit());
  for (std::size_t region = 0; region < regions.size(); ++region) {
    for (const Spot spot : regions[region]) region_of[spot] = region;
  }
  std::vector<Spots> borders(regions.size());
  for (const Spot spot : crosses) {
    std::set<std::size_t> touched;
    for (const Spot neighbour : grid_.neighbours(spot)) {
      if (!grid_.is_outside(neighbour)) touched.insert(region_of[neighbour]);
    }
    if (touched.size() < 2) continue;
    for (const std::size_t region : touched) borders[region].push_back(spot);
  }
  for (const Spots& border : borders) formula_->require_a_white(border);
  return true;
}

}  // namespace jogo::hitori
