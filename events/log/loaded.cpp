#include "events/log/loaded.h"

#include "core/language.h"
#include "core/refusal.h"
#include "events/history.h"

namespace jogo {

Loaded load_log(ByteReader& input, const ReadOptions& options) {
  const int game_number = options.puzzle_number;
  Log log = read_log(input);
  Lines warnings = log.warnings();
  const bool from_save = log.header.is_save;
  std::vector<Story> stories = stories_of(std::move(log));
  const int count = static_cast<int>(stories.size());
  if (count == 0) {
    warnings.push_back(tr("{} holds no game.", input.name()));
    throw Refusal("no-game", join(warnings, " "));
  }
  if (game_number > count) {
    throw Refusal("no-game", tr_count("There is only {} game in {}.",
                                      "There are only {} games in {}.", count, input.name()));
  }
  Story& story = stories[(game_number > 0 ? game_number : count) - 1];
  Loaded loaded{*fold(story).board(), std::move(story), {}, warnings, from_save};
  if (count > 1 && game_number == 0) {
    loaded.notices.push_back(
        tr("{} holds {} games, and this is the last. \"l NAME N\" takes game N.", input.name(),
           count));
  }
  return loaded;
}

Loaded load_plain(ByteReader& input, const ReadOptions& options) {
  // One byte past the limit, so that the reader can tell a file that is too long.
  Reading reading = read_puzzle(input.peek(kLargestPuzzleFile + 1), input.name(), options);
  return {std::move(reading.board), {}, std::move(reading.notices)};
}

Loaded load_input(ByteReader& input, const ReadOptions& options) {
  const bool is_log = looks_like_log(input) || input.name().ends_with(kLogEnding);
  return is_log ? load_log(input, options) : load_plain(input, options);
}

}  // namespace jogo
