#include "replay/viewing/log_paths.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/language.h"
#include "core/refusal.h"
#include "core/text/unicode.h"
#include "events/disk/log_reader.h"
#include "events/disk/save.h"

namespace jogo {
namespace {

bool has_log_beside(const std::string& path) {
  return facts_of(log_beside(path)).is_file();
}

// Only a regular file is opened: a pipe that nobody writes to would hang the search.
bool is_log(const std::string& path) {
  if (!facts_of(path).is_file()) return false;
  if (path.ends_with(kLogEnding)) return true;
  Input input(path);
  return looks_like_log(input);
}

bool is_companion(const std::string& path) {
  const std::string name = file_name_of(path);
  return has_log_beside(path) || (name.starts_with("diagnostics") && name.ends_with(".log"));
}

class Search {
 public:
  void add_named(const std::string& path) {
    const FileFacts facts = facts_of(path);
    // A named pipe, as in `verify <(unzip -p …)`, can be read only once, so it is taken on trust.
    if (facts.kind == FileFacts::Kind::other) return found_.logs.push_back(path);
    visit(facts.is_folder() ? path : log_path(path), true);
  }

  FoundFiles finish() {
    // Links come last, so that a file that has a name of its own goes by that one.
    while (!links_.empty()) {
      for (const std::string& link : std::exchange(links_, {})) visit(link, false);
    }
    std::sort(found_.logs.begin(), found_.logs.end());
    std::sort(found_.strays.begin(), found_.strays.end());
    return std::move(found_);
  }

 private:
  void visit(const std::string& path, bool named) {
    if (!seen_.insert(real_path(path)).second) return;
    try {
      if (facts_of(path).is_folder()) {
        visit_folder(path);
      } else if (is_log(path)) {
        found_.logs.push_back(path);
      } else if (named) {
        const Input input(path);  // says why, if it cannot even be opened
        found_.problems.push_back(tr("{} is not a jogo log.", input.name()));
      } else if (!is_companion(path)) {
        found_.strays.push_back(path);
      }
    } catch (const Refusal& refusal) {
      found_.problems.emplace_back(refusal.what());
    }
  }

  void visit_folder(const std::string& folder) {
    const auto inside = [](const std::string& path) {
      return path.ends_with('/') ? path : path + '/';
    };
    const std::string real_folder = inside(real_path(folder));
    for (const std::string& name : names_in(folder)) {
      if (name.starts_with('.')) continue;
      const std::string path = inside(folder) + name;
      if (real_path(path) == real_folder + name) {
        visit(path, false);
      } else {
        links_.push_back(path);
      }
    }
  }

  FoundFiles found_;
  std::set<std::string> seen_;
  std::vector<std::string> links_;
};

}  // namespace

FoundFiles find_files(const std::vector<std::string>& paths) {
  Search search;
  // Files go first, since more is asked of one that is named than of one that a folder holds.
  for (const bool folders : {false, true}) {
    for (const std::string& path : paths) {
      if (facts_of(path).is_folder() == folders) search.add_named(path);
    }
  }
  return search.finish();
}

Lines notes_on(const FoundFiles& found) {
  Lines notes = found.problems;
  for (const std::string& stray : found.strays) {
    notes.push_back(tr("{} is not a jogo log, and was skipped.", printable(stray)));
  }
  if (found.logs.empty() && found.problems.empty()) notes.push_back(tr("No log was found."));
  return notes;
}

std::string log_path(const std::string& path) {
  // `g jogo` beside the program writes jogo.txt, and `l jogo` finds that too.
  for (const std::string& name : {path, path + ".txt"}) {
    if (!path.ends_with(kLogEnding) && has_log_beside(name)) return log_beside(name);
  }
  return path;
}

}  // namespace jogo
