#pragma once

#include <optional>
#include <string>
#include <vector>

namespace jogo {

// A student as the roster has them. Only the name is never empty.
struct Person {
  std::string name{};
  std::string email{};
  std::string id{};
  std::string username{};

  bool operator==(const Person&) const = default;
};

// Where each of `people` stands among `known`, who come from an earlier roster. An identifier
// outweighs the name, which may have been corrected. No two get the same place.
std::vector<std::optional<std::size_t>> find_again(const std::vector<Person>& people,
                                                   const std::vector<Person>& known);

}  // namespace jogo
