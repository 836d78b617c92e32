#pragma once

#include "replay/grading/report.h"

namespace jogo {

// Fills in the report's students, each with one grade, and settles which of their rows count.
void give_grades(Report& report);

}  // namespace jogo
