#pragma once

#include <string>
#include <vector>

#include "replay/classroom/person.h"

namespace jogo {

// Who handed in a Gradescope submission: one student, or a group. It is read from the
// submission_metadata.json beside that folder, never from one inside it, which a student could
// write. Nobody if there is no such file. Throws a Refusal if it names nobody.
std::vector<Person> submitters_of(const std::string& submission);

}  // namespace jogo
