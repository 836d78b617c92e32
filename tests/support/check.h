#pragma once

#include <fmt/format.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// A thin layer over CUnit. Each file is a suite, and each TEST registers itself.
// A failed check throws, where CU_ASSERT_FATAL would skip destructors and so leak.

#define TEST(name)                                                                   \
  static void name();                                                                \
  static const bool name##_registered = jogo::test::add_test(__FILE__, #name, name); \
  static void name()

#define CHECK(...) \
  jogo::test::check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define CHECK_EQ(actual, ...) \
  jogo::test::check_equal(actual, __VA_ARGS__, #actual, __FILE__, __LINE__)
#define CHECK_HAS(text, part) jogo::test::check_has(text, part, true, __FILE__, __LINE__)
#define CHECK_LACKS(text, part) jogo::test::check_has(text, part, false, __FILE__, __LINE__)
// The expression must throw a Refusal whose message holds `part`.
#define CHECK_REFUSED(expression, part) \
  CHECK_HAS(jogo::test::refusal_of([&] { static_cast<void>(expression); }), part)

namespace jogo::test {

bool add_test(const char* file, const char* name, void (*body)());

void check(bool passed, std::string_view what, const char* file, int line);
void check_has(std::string_view text, std::string_view part, bool wanted, const char* file,
               int line);
std::string refusal_of(const std::function<void()>& action);

template <typename Value>
std::string shown(const Value& value) {
  if constexpr (fmt::is_formattable<Value>::value) {
    return fmt::format("{}", value);
  } else {
    return "a different value";
  }
}

template <typename Actual, typename Expected>
void check_equal(const Actual& actual, const Expected& expected, const char* what, const char* file,
                 int line) {
  if (actual == expected) return check(true, what, file, line);
  check(false, fmt::format("{} is\n{}\nand not\n{}", what, shown(actual), shown(expected)), file,
        line);
}

// A property test by RapidCheck, with a fixed seed. Each run gets a list of numbers from 0 to 9999
// to turn into commands or a board. A failing list is shrunk before it is reported.
void for_all_choices(int runs, const std::function<void(const std::vector<int>&)>& property);

}  // namespace jogo::test
