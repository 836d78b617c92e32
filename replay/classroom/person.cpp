#include "replay/classroom/person.h"

#include <algorithm>
#include <array>
#include <map>

#include "replay/classroom/names.h"

namespace jogo {
namespace {

using Field = std::string Person::*;

constexpr std::array<Field, 3> kIdentifiers = {&Person::email, &Person::id, &Person::username};

std::string key_of(const Person& person, Field field) {
  if (field == &Person::name) {
    Lines words = plain_words(without_apostrophes(person.name));
    std::sort(words.begin(), words.end());
    return words.empty() ? person.name : join(words, " ");
  }
  // A spreadsheet drops the zeros at the start of a number.
  const std::string key = caseless(person.*field);
  return key.substr(std::min(key.find_first_not_of('0'), key.size()));
}

int identifiers_in_common(const Person& one, const Person& other, bool equal) {
  return static_cast<int>(std::count_if(kIdentifiers.begin(), kIdentifiers.end(), [&](Field field) {
    return !(one.*field).empty() && !(other.*field).empty() &&
           (key_of(one, field) == key_of(other, field)) == equal;
  }));
}

}  // namespace

std::vector<std::optional<std::size_t>> find_again(const std::vector<Person>& people,
                                                   const std::vector<Person>& known) {
  std::vector<std::optional<std::size_t>> places(people.size());
  std::vector<bool> is_taken(known.size());
  const auto pair_by = [&](Field field, const auto& agree) {
    std::map<std::string, std::vector<std::size_t>> holders;
    for (std::size_t at = 0; at < known.size(); ++at)
      holders[key_of(known[at], field)].push_back(at);
    holders.erase("");
    for (std::size_t at = 0; at < people.size(); ++at) {
      for (const std::size_t place : holders[key_of(people[at], field)]) {
        if (places[at] || is_taken[place] || !agree(people[at], known[place])) continue;
        places[at] = place;
        is_taken[place] = true;
      }
    }
  };
  // The surest pairs go first, since a roster may give two students one ID by mistake.
  pair_by(&Person::name, [](const Person& one, const Person& other) {
    return identifiers_in_common(one, other, true) > 0 &&
           identifiers_in_common(one, other, false) == 0;
  });
  for (const Field field : kIdentifiers) {
    pair_by(field, [](const Person&, const Person&) { return true; });
  }
  pair_by(&Person::name, [](const Person& one, const Person& other) {
    return identifiers_in_common(one, other, false) == 0;
  });
  return places;
}

}  // namespace jogo
