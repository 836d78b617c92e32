#include "replay/classroom/hand_ins.h"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <set>

#include "core/text/unicode.h"
#include "events/disk/files.h"
#include "events/disk/input.h"
#include "replay/classroom/normal_forms.h"
#include "replay/classroom/zip_search.h"

namespace jogo {
namespace {

// A name, and what would tell it from a namesake's.
struct Label {
  std::string name;
  std::string detail;
  bool is_folder = false;
  std::optional<std::string> download{};  // the folder around it, if Moodle named it
};

// Moodle calls a hand-in "Ana Silva_123456_assignsubmission_file_".
std::optional<Label> moodle_label(const std::string& file) {
  std::string download;
  for (const std::string& part : split(file, '/')) {
    const std::size_t end = part.find("_assignsubmission_");
    const std::size_t cut = end == std::string::npos ? end : part.substr(0, end).rfind('_');
    if (cut != std::string::npos) {
      return {{part.substr(0, cut), part.substr(cut + 1, end - cut - 1), true, download}};
    }
    download += part + '/';
  }
  return std::nullopt;
}

// A zip stands for the folder that it would unpack to.
std::string without_zip_ending(const std::string& name) {
  return has_zip_ending(name) ? name.substr(0, name.rfind('.')) : name;
}

Label file_label(const std::string& file) {
  std::string name = without_zip_ending(file_name_of(file));
  for (const std::string_view ending : {kLogEnding, std::string_view(".txt")}) {
    if (name.ends_with(ending)) name.resize(name.size() - ending.size());
  }
  return {name, folder_of(file)};
}

// The longest of the folders given that holds the file, with a final slash; else the file's own.
std::string root_of(const std::string& file, const std::set<std::string>& roots) {
  for (std::size_t length = file.size(); length > 0; --length) {
    if (file[length - 1] == '/' && roots.contains(file.substr(0, length))) {
      return file.substr(0, length);
    }
  }
  return file.substr(0, file.rfind('/') + 1);
}

// A student may sort their files into these, so they are nobody's name.
bool is_drawer(const std::string& folder) {
  const std::string name = without_zip_ending(folder);
  return name == "logs" || name == "recordings" || name == "saves";
}

// An archive of a class often unpacks into one folder, with the hand-ins inside that.
std::string inside_wrapper(const std::string& root, const Lines& files) {
  constexpr std::size_t kFewestHandIns = 3;
  std::set<std::string> wrappers;
  std::set<std::string> hand_ins;
  for (const std::string& file : files) {
    if (!file.starts_with(root)) continue;
    const Lines below = split(file.substr(root.size()), '/');
    if (below.size() > 1) wrappers.insert(below[0]);
    if (below.size() > 2 && !is_drawer(below[1])) hand_ins.insert(below[1]);
  }
  const bool is_wrapped = wrappers.size() == 1 && hand_ins.size() >= kFewestHandIns;
  return is_wrapped ? root + *wrappers.begin() + '/' : root;
}

// The first folder below the one given.
Label folder_label(const std::string& file, const std::set<std::string>& roots) {
  const std::string root = root_of(file, roots);
  const Lines below = split(file.substr(root.size()), '/');
  if ((below.size() > 1 || has_zip_ending(below[0])) && !is_drawer(below[0])) {
    return {without_zip_ending(below[0]), root, true};
  }
  std::string folder = real_path(folder_of(root + below[0]));
  if (is_drawer(file_name_of(folder))) folder = folder_of(folder);
  return {without_zip_ending(file_name_of(folder)), folder_of(folder)};
}

}  // namespace

std::vector<HandIn> hand_ins_of(const Lines& files, const Lines& paths, bool by_folder) {
  std::set<std::string> roots;
  for (const std::string& path : paths) roots.insert(path.ends_with('/') ? path : path + '/');
  if (paths.size() == 1) roots.insert(inside_wrapper(*roots.begin(), files));
  std::vector<Label> labels;
  // Moodle numbers a student afresh in each assignment, so only one download shows namesakes.
  std::map<std::pair<std::string, std::optional<std::string>>, std::set<std::string>> details;
  std::set<std::string> shared_names;
  std::set<std::string> moodle_names;
  for (const std::string& file : files) {
    const std::optional<Label> moodle = moodle_label(file);
    Label label = moodle ? *moodle : by_folder ? folder_label(file, roots) : file_label(file);
    label.name = composed(to_utf8(label.name));
    std::set<std::string>& known = details[{label.name, label.download}];
    known.insert(label.detail);
    if (known.size() > 1) shared_names.insert(label.name);
    if (moodle) moodle_names.insert(label.name);
    labels.push_back(std::move(label));
  }
  std::vector<HandIn> hand_ins;
  for (const Label& label : labels) {
    const bool is_shared = shared_names.contains(label.name);
    // Blind marking calls everyone "Participant", or the same in the teacher's language.
    const bool is_anonymous =
        label.download &&
        (label.name == "Participant" || label.name == "Participante" ||
         (is_shared && moodle_names.size() == 1 && words_of(label.name).size() == 1));
    const std::string name = is_shared || is_anonymous
                                 ? fmt::format("{} ({})", label.name, to_utf8(label.detail))
                                 : label.name;
    hand_ins.push_back({name, label.name, label.is_folder, is_anonymous});
  }
  return hand_ins;
}

}  // namespace jogo
