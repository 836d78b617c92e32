#include "core/text/json.h"

#include <fmt/format.h>

#include "core/game.h"
#include "core/text/unicode.h"

namespace jogo {
namespace {

Json to_json(DigitSet digits) {
  std::vector<Json> items;
  for (const int digit : digits) items.emplace_back(digit);
  return Json::array(items);
}

Json to_json(const Game& game, const Change& change) {
  std::vector<Json::Field> fields = {{"cell", to_json(change.cell)}};
  if (change.after.value != change.before.value) {
    fields.emplace_back("set",
                        change.after.decided() ? game.value_code(change.after.value) : Json());
  }
  const DigitSet removed = change.newly_struck_out();
  const DigitSet restored = change.before.struck_out() - change.after.struck_out();
  if (!removed.empty()) fields.emplace_back("remove", to_json(removed));
  if (!restored.empty()) fields.emplace_back("restore", to_json(restored));
  return Json::object(fields);
}

}  // namespace

Json::Json(double number) : text_(fmt::format("{}", number)) {}

Json::Json(std::string_view text) : text_("\"") {
  const std::string valid = to_utf8(text);
  for (std::size_t at = 0; at < valid.size(); ++at) {
    const auto byte = static_cast<unsigned char>(valid[at]);
    const auto next = static_cast<unsigned char>(valid[at + 1]);
    if (byte == 0xC2 && next < 0xA0) {  // U+0080 to U+009F, which some terminals obey
      text_ += fmt::format("\\u{:04x}", next);
      ++at;
    } else if (byte < ' ' || byte == 0x7F || byte == '<') {
      text_ += fmt::format("\\u{:04x}", byte);
    } else {
      if (byte == '"' || byte == '\\') text_ += '\\';
      text_ += valid[at];
    }
  }
  text_ += '"';
}

Json Json::object(const std::vector<Field>& fields) {
  Json json;
  json.text_ = "{";
  for (const auto& [name, value] : fields) {
    if (json.text_.size() > 1) json.text_ += ", ";
    json.text_.append(Json(name).text_).append(": ").append(value.text_);
  }
  json.text_ += '}';
  return json;
}

Json Json::array(const std::vector<Json>& items) {
  Json json;
  json.text_ = "[";
  for (const Json& item : items) {
    if (json.text_.size() > 1) json.text_ += ", ";
    json.text_ += item.text_;
  }
  json.text_ += ']';
  return json;
}

Json to_json(Cell cell) {
  return Json::array({cell.row, cell.column});
}

Json to_json(const std::vector<Cell>& cells) {
  std::vector<Json> items;
  items.reserve(cells.size());
  for (const Cell cell : cells) items.push_back(to_json(cell));
  return Json::array(items);
}

Json to_json(const Game& game, const Changes& changes) {
  std::vector<Json> items;
  items.reserve(changes.size());
  for (const Change& change : changes) items.push_back(to_json(game, change));
  return Json::array(items);
}

Json to_json(const Game& game, const Step& step) {
  return Json::object({{"technique", step.technique},
                       {"text", step.text},
                       {"because", to_json(step.because)},
                       {"changes", to_json(game, step.changes)}});
}

}  // namespace jogo
