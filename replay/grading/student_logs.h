#pragma once

#include <vector>

#include "replay/grading/submission.h"

namespace jogo {

struct FiledStory {
  Story events;
  StorySource source;
  bool is_damaged = false;   // its file could not be read any further
  bool is_repeated = false;  // a later story begins with all of it, so only its `start` is kept
};

// What one student's files hold.
struct StudentLogs {
  std::vector<FiledStory> stories{};
  Flags flags{};  // about files that cast doubt on every row
};

// Reads each file once. It tells the submission what it meets: authors, puzzles and notes.
StudentLogs read_logs(Submission& submission, const LogFiles& found, Naming naming);

}  // namespace jogo
