#include "replay/grading/census.h"

#include <algorithm>
#include <tuple>

#include "console/output.h"
#include "console/parallel.h"
#include "console/progress.h"
#include "core/language.h"
#include "core/refusal.h"
#include "core/text.h"
#include "core/text/unicode.h"
#include "events/codec.h"
#include "events/disk/log_reader.h"
#include "replay/classroom/hand_ins.h"

namespace jogo {
namespace {

// How a file comes to hold the moves of a recording, from the weakest claim to the strongest.
enum class Claim {
  borrowed,  // they were made under another name
  carried,   // they were loaded from an earlier run under the same name
  written,   // that run wrote the file
};

using Claims = std::map<std::uint64_t, Claim>;  // by recording

// What the census keeps of a file.
struct Glance {
  std::optional<Header> header;
  bool is_readable = false;
  bool is_damaged = false;
  std::vector<Board> starts;
  std::uint64_t first_recording = 0;
  std::size_t events = 0;
  std::set<std::string> players;  // each way in which the header's name is spelled
  Claims claims;
  Lines warnings;
};

// A header that fails its checksum, as when the name in it was edited, may still say whose it is.
std::optional<Header> unchecked_header(const std::string& path) {
  try {
    Input input(path);
    const std::optional<InputLine> line = input.read_line(LogLimits().line_bytes);
    const std::string text(line.value_or(InputLine()).text);
    return decode_header(text.substr(0, text.rfind(',')) + "}");  // without its last field
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

void note_moves(const Story& story, const CensusRules& rules, Glance& glance) {
  const Header& header = *glance.header;
  for (const Event& event : story) {
    const bool is_own_name = event.player == header.player ||
                             rules.identity_of(event.player) == rules.identity_of(header.player);
    if (is_own_name) glance.players.insert(event.player);
    if (!event.is_move() || rules.starter.contains(event.id)) continue;
    Claim& claim = glance.claims.try_emplace(event.id.recording, Claim::written).first->second;
    if (event.id.recording != header.recording) claim = Claim::carried;
    if (!is_own_name) claim = Claim::borrowed;
  }
}

Glance glance_at(const std::string& path, const CensusRules& rules) {
  Glance glance;
  try {
    // The files are read again for grading, which a pipe does not allow.
    if (!facts_of(path).is_file()) {
      throw Refusal("not-a-file", tr("{} is not a regular file.", printable(path)));
    }
    Log log = read_log(path);
    if (log.cut_off_line != 1U) glance.header = log.header;
    glance.is_readable = true;
    glance.is_damaged = log.damage.has_value();
    glance.warnings = log.warnings();
    glance.events = log.events.size();
    for (const Story& story : stories_of(std::move(log))) {
      if (glance.starts.empty()) glance.first_recording = story.front().id.recording;
      glance.starts.push_back(*story.front().board);
      note_moves(story, rules, glance);
    }
  } catch (const Refusal& refusal) {
    glance.is_damaged = true;
    glance.warnings = {refusal.what()};
    if (std::string_view(refusal.cause()) == "damaged") glance.header = unchecked_header(path);
    if (glance.header) glance.claims[glance.header->recording] = Claim::borrowed;
  }
  return glance;
}

void merge(const Claims& more, Claims& claims) {
  for (const auto& [recording, other] : more) {
    Claim& claim = claims.try_emplace(recording, other).first->second;
    // Handing in someone's save beside one's own does not make its moves one's own.
    claim = std::min(claim, other) == Claim::borrowed ? Claim::borrowed : std::max(claim, other);
  }
}

struct Holder {
  Dossier* dossier;
  Claim claim;
};

// Decides whose moves they are, where several students hold one recording.
void settle(std::uint64_t recording, std::vector<Holder> holders) {
  constexpr std::size_t kMostCompared = 6;
  std::stable_sort(holders.begin(), holders.end(),
                   [](const Holder& one, const Holder& other) { return one.claim > other.claim; });
  for (const auto& [dossier, claim] : holders) {
    if (claim < holders[0].claim) dossier->not_own.insert(recording);
    for (std::size_t at = 0; at < std::min(holders.size(), kMostCompared); ++at) {
      if (holders[at].dossier == dossier) continue;
      add_flag(dossier->shared[recording], Flag::shared_recording, holders[at].dossier->student);
    }
  }
}

// A dossier while files are still being added to it.
struct Draft {
  Dossier dossier;
  Claims claims{};
  std::set<std::string> hand_ins{};
  std::set<std::uint64_t> first_recordings{};  // one for each game that was begun afresh
};

// Sorts files into dossiers.
class Clerk {
 public:
  Clerk(const CensusRules& rules, Puzzles& puzzles) : rules_(rules), puzzles_(puzzles) {}

  void add_log(const std::string& path, const Glance& glance, const HandIn& hand_in) {
    if (!glance.warnings.empty()) notes_.push_back(join(glance.warnings, " "));
    if (rules_.naming == Naming::log && !glance.header) return;
    Draft& draft =
        rules_.naming == Naming::log ? draft_by_name(glance.header->player) : draft_for(hand_in);
    Dossier& dossier = draft.dossier;
    dossier.players.insert(glance.players.begin(), glance.players.end());
    if (glance.header) dossier.players.insert(glance.header->player);
    if (glance.is_readable) dossier.files.push_back(path);
    if (glance.is_damaged && glance.starts.empty()) add_flag(dossier.flags, Flag::damaged, path);
    for (const Board& board : glance.starts) {
      const std::size_t number = puzzles_.add(board);
      if (dossier.puzzles.insert(number).second) puzzles_.count_student(number);
    }
    merge(glance.claims, draft.claims);
    draft.hand_ins.insert(hand_in.name);
    if (glance.starts.empty()) return;
    draft.first_recordings.insert(glance.first_recording);
    ++files_with_games_;
    if (rules_.naming == Naming::log) note_copy(path, glance);
  }

  Draft& draft_for(const HandIn& hand_in) {
    return drafts_.try_emplace(hand_in.name, Draft{{hand_in.name, hand_in.short_name}})
        .first->second;
  }

  Census finish() {
    std::map<std::uint64_t, std::vector<Holder>> by_recording;
    for (auto& [key, draft] : drafts_) {
      for (const auto& [recording, claim] : draft.claims)
        by_recording[recording].push_back({&draft.dossier, claim});
    }
    for (const auto& [recording, holders] : by_recording) settle(recording, holders);
    Census census;
    for (auto& [key, draft] : drafts_) {
      if (rules_.naming == Naming::log) note_shared_login(draft);
      draft.dossier.starter = rules_.starter;
      census.dossiers.push_back(std::move(draft.dossier));
    }
    census.notes = std::move(notes_);
    return census;
  }

 private:
  Draft& draft_by_name(const std::string& name) {
    return drafts_.try_emplace(rules_.identity_of(name), Draft{{name, name}}).first->second;
  }

  // Whoever hands in a copy of another's file would otherwise have no row, and no trace.
  void note_copy(const std::string& path, const Glance& glance) {
    const Header& header = *glance.header;
    const auto [first, is_new] = paths_.try_emplace(
        {header.recording, header.time, header.is_save, header.player, glance.events}, path);
    if (is_new) return;
    notes_.push_back(
        tr("{} is a copy of {}, and counts once. If two students handed it in, use --student "
           "folder or --student file.",
           printable(path), printable(first->second)));
  }

  // Several games in one folder are likely one student's practice, unless they are most of the
  // class.
  void note_shared_login(const Draft& draft) {
    constexpr std::size_t kManyHandIns = 3;
    const bool has_most_files = 2 * draft.dossier.files.size() > files_with_games_;
    const std::size_t count =
        std::max(draft.hand_ins.size(), has_most_files ? draft.first_recordings.size() : 0);
    if (count < kManyHandIns) return;
    notes_.push_back(
        tr("The name \"{}\" is in {} hand-ins, which are graded as one student. If the class "
           "shares a login, use --student folder or --student file.",
           excerpt(draft.dossier.student), count));
  }

  using FileKey = std::tuple<std::uint64_t, Time, bool, std::string, std::size_t>;

  const CensusRules& rules_;
  Puzzles& puzzles_;
  Lines notes_;
  std::map<std::string, Draft> drafts_;
  std::map<FileKey, std::string> paths_;
  std::size_t files_with_games_ = 0;  // how many files hold one
};

}  // namespace

Census take_census(const FoundFiles& found, const Lines& paths, const CensusRules& rules,
                   Puzzles& puzzles) {
  const Naming naming = rules.naming;
  std::vector<Glance> glances(found.logs.size());
  Progress progress(tr("Reading files:"), glances.size());
  parallel_for(glances.size(), rules.jobs, [&](std::size_t index) {
    glances[index] = glance_at(found.logs[index], rules);
    progress.advance();
  });

  Lines files = found.logs;
  if (naming == Naming::folder) append(files, found.strays);
  const std::vector<HandIn> hand_ins = hand_ins_of(files, paths, naming != Naming::file);
  Clerk clerk(rules, puzzles);
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (index < glances.size()) {
      clerk.add_log(files[index], glances[index], hand_ins[index]);
    } else if (hand_ins[index].is_folder) {
      clerk.draft_for(hand_ins[index]);  // a folder with no log still gets a row
    }
  }
  puzzles.find_origins();
  return clerk.finish();
}

}  // namespace jogo
