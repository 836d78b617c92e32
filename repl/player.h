#pragma once

#include <string>

#include "console/arguments.h"

namespace jogo {

// Who is playing and where their recordings go: from --name and --log-dir, or else the environment.
Parameter name_parameter();
Parameter log_folder_parameter();
std::string player_name(const Arguments& arguments);
std::string log_folder(const Arguments& arguments);

}  // namespace jogo
