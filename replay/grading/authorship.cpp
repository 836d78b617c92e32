#include "replay/grading/authorship.h"

#include <algorithm>

#include "core/text/unicode.h"

namespace jogo {

void Authorship::claim(std::uint64_t recording, Claim claim) {
  Claim& held = claims_.try_emplace(recording, claim).first->second;
  // Handing in someone's save beside one's own does not make its moves one's own.
  held = std::min(held, claim) == Claim::borrowed ? Claim::borrowed : std::max(held, claim);
}

void Authorship::note_story(const Header& file, const std::vector<Event>& story) {
  names_.insert(file.player);
  std::map<std::string, bool> is_own_by_name = {{file.player, true}};  // comparing names is slow
  for (const Event& event : story) {
    if (!is_own_by_name.contains(event.player)) {
      is_own_by_name[event.player] =
          seating_->identity_of(event.player) == seating_->identity_of(file.player);
    }
    const bool is_own_name = is_own_by_name[event.player];
    if (is_own_name) names_.insert(event.player);
    if (!event.is_move() || starter_->contains(event.id)) continue;
    const Claim own = event.id.recording == file.recording ? Claim::written : Claim::carried;
    claim(event.id.recording, is_own_name ? own : Claim::borrowed);
  }
}

void Authorship::settle(const std::vector<Authorship*>& students) {
  constexpr std::size_t kMostRivals = 6;
  std::map<std::uint64_t, std::multimap<Claim, Authorship*, std::greater<>>> by_recording;
  for (Authorship* student : students) {
    for (const auto& [recording, claim] : student->claims_) {
      by_recording[recording].emplace(claim, student);
    }
  }
  for (const auto& [recording, best_first] : by_recording) {
    for (const auto& [claim, student] : best_first) {
      if (claim < best_first.begin()->first) student->lost_.insert(recording);
      std::size_t compared = 0;
      for (const auto& [other_claim, other] : best_first) {
        if (++compared > kMostRivals) break;
        if (other != student) student->rivals_[recording].push_back(other->student_);
      }
    }
  }
}

bool Authorship::is_own(const Event& event) const {
  return names_.contains(event.player) && !lost_.contains(event.id.recording) &&
         !starter_->contains(event.id);
}

void Authorship::flag_sharing(const JudgedGame* game, Flags& flags) const {
  const auto point_to = [&](const Lines& names) {
    for (const std::string& name : names) flags[Flag::shared_recording].add_name(name);
  };
  if (game == nullptr) {
    for (const auto& [recording, rivals] : rivals_) point_to(rivals);
    return;
  }
  for (const JudgedEvent& entry : game->entries()) {
    const Event& event = *entry.event;
    const auto rivals = rivals_.find(event.id.recording);
    if (!event.is_move() || starter_->contains(event.id)) continue;
    if (entry.is_own && rivals == rivals_.end()) continue;
    point_to(rivals == rivals_.end() ? Lines{excerpt(event.player)} : rivals->second);
    flags[Flag::shared_recording].events.insert(event.id);
  }
}

}  // namespace jogo
