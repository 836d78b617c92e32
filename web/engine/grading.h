#pragma once

#include "core/text/json.h"
#include "replay/grading/report.h"

namespace jogo::web {

// Grades the files of the current folder. `paths` names them all, and those that belong to an
// assignment are told from the hand-ins here. Throws a Refusal.
Report grade_files(const Lines& paths, GradeOptions options);

// A Written of web/play/types.js.
Json written_json(const Report& report, std::string_view format);

}  // namespace jogo::web
