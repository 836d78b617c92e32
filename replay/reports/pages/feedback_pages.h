#pragma once

#include <string>
#include <vector>

#include "replay/grading/report.h"

namespace jogo {

struct FeedbackPage {
  std::string file_name{};  // safe on any system, and distinct even where case is ignored
  std::string html{};
};

// A page for each of the report's students, in their order. The report must have timelines.
// A page holds nothing of a classmate and no flag. So it has no file name and no typed line either,
// since those can name whoever lent a save.
std::vector<FeedbackPage> feedback_pages(const Report& report);

}  // namespace jogo
