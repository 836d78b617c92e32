#include "events/session/scene.h"

#include <algorithm>
#include <array>

#include "core/game.h"
#include "core/language.h"

namespace jogo {
namespace {

struct RoleNames {
  const char* code;
  const char* title;
};

// In the order of Role.
constexpr std::array<RoleNames, 8> kRoles = {{
    {"selected", translatable("selected")},
    {"changed", translatable("just changed")},
    {"pattern", translatable("look here")},
    {"target", translatable("decided by this")},
    {"follows", translatable("follows")},
    {"supposed", translatable("supposed")},
    {"at-fault", translatable("breaks a rule")},
    {"broken", translatable("would break a rule")},
}};

bool has_candidates(const Board& board) {
  return !board.game().picture(board).candidates.empty();
}

Highlight highlight_of(const Change& change, Role role, bool by_candidates) {
  if (!change.sets_value()) return {change.cell, role, change.newly_struck_out(), true};
  return {change.cell, role, by_candidates ? DigitSet::of(change.after.value) : DigitSet()};
}

}  // namespace

const char* role_code(Role role) {
  return kRoles.at(static_cast<std::size_t>(role)).code;
}

std::string role_title(Role role) {
  return tr(kRoles.at(static_cast<std::size_t>(role)).title);
}

void Scene::point_at(const std::vector<Cell>& cells, Role role) {
  for (const Cell cell : cells) highlights.push_back({cell, role});
}

std::vector<Cell> Scene::cells_with(Role role) const {
  std::vector<Cell> cells;
  for (const Highlight& highlight : highlights) {
    if (highlight.role == role) cells.push_back(highlight.cell);
  }
  return cells;
}

Scene scene_of(const Board& board, const Step& step) {
  Scene scene{board};
  const bool by_candidates = has_candidates(board);
  if (by_candidates) scene.candidates = DigitSet::all();
  scene.point_at(step.because, Role::pattern);
  for (const Change& change : step.changes) {
    scene.highlights.push_back(highlight_of(change, Role::target, by_candidates));
  }
  return scene;
}

}  // namespace jogo
