#include "replay/viewing/playhead.h"

#include <algorithm>

namespace jogo {

void Scene::apply(const Event& event) {
  if (event.kind == EventKind::start) *this = {event.board};
  if (event.kind == EventKind::select) selection = event.cell;
  if (board) apply_changes(event.changes, *board);
}

// A snapshot is taken once replaying from the last would cost about as much as copying a board.
// So a larger board gets fewer, and together they never take more memory than the events do.
Cursor::Cursor(const std::vector<Event>& events) : events_(events), snapshots_(1) {
  constexpr std::size_t kLeastWork = 32;
  constexpr std::size_t kSquaresPerChange = 8;
  Scene scene;
  std::size_t work = 0;
  for (std::size_t index = 0; index < events.size(); ++index) {
    const Event& event = events[index];
    scene.apply(event);
    const std::size_t copying = scene.board ? scene.board->squares().size() / kSquaresPerChange : 0;
    work += 1 + event.changes.size() + (event.board ? copying : 0);
    if (work < kLeastWork + copying) continue;
    snapshots_.push_back({index + 1, scene});
    work = 0;
  }
}

Cursor::~Cursor() = default;

Scene Cursor::after(std::size_t count) const {
  const auto is_behind = [&](const Snapshot& snapshot) { return snapshot.count <= count; };
  Snapshot nearest = *(std::partition_point(snapshots_.begin(), snapshots_.end(), is_behind) - 1);
  for (; nearest.count < count; ++nearest.count) nearest.scene.apply(events_[nearest.count]);
  return std::move(nearest.scene);
}

}  // namespace jogo
