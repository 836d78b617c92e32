#include "events/session/view_json.h"

#include <array>

#include "core/language.h"

namespace jogo {
namespace {

// In the order of Ink.
constexpr std::array<const char*, 5> kInkCodes = {"open", "given", "written", "shaded", "stuck"};

template <typename Items, typename Convert>
Json list_of(const Items& items, Convert convert) {
  std::vector<Json> list;
  for (const auto& item : items) list.push_back(convert(item));  // NOLINT: a DigitSet is no vector
  return Json::array(list);
}

template <typename Items>
Json list_of(const Items& items) {
  return list_of(items, [](const auto& item) { return Json(item); });
}

Json end_json(Arrow::End end) {
  return Json::object({{"cell", to_json(end.cell)}, {"digit", end.digit}});
}

Json table_json(const Table& table) {
  return Json::object(
      {{"title", table.title},
       {"headings", list_of(table.headings)},
       {"rows", list_of(table.rows, [](const Lines& row) { return list_of(row); })}});
}

Json offer_json(const Offer& offer) {
  return Json::object({{"line", offer.line}, {"label", offer.label}});
}

Json violation_json(const Violation& violation) {
  return Json::object({{"rule", violation.rule},
                       {"cells", to_json(violation.cells)},
                       {"sentence", violation.sentence}});
}

}  // namespace

Json face_json(const Picture& picture, std::size_t index) {
  const Face& face = picture.faces[index];
  std::vector<Json::Field> fields = {{"text", face.text},
                                     {"ink", kInkCodes.at(static_cast<std::size_t>(face.ink))}};
  if (!picture.symbols.empty()) fields.emplace_back("symbol", picture.symbols[index]);
  if (!picture.candidates.empty() && !picture.candidates[index].empty()) {
    fields.emplace_back("candidates", list_of(picture.candidates[index]));
  }
  return Json::object(fields);
}

std::vector<Json::Field> frame_fields(const Board& board, const Picture& picture) {
  return {{"columns", list_of(picture.column_names)},
          {"rows", list_of(picture.row_names)},
          {"box", picture.box_side},
          {"names", list_of(all_cell_names(board.game(), board.cells()))}};
}

Json to_json(const Highlight& highlight) {
  std::vector<Json::Field> fields = {{"cell", to_json(highlight.cell)},
                                     {"role", role_code(highlight.role)}};
  if (!highlight.digits.empty()) fields.emplace_back("digits", list_of(highlight.digits));
  if (highlight.struck) fields.emplace_back("struck", true);
  return Json::object(fields);
}

Json to_json(const Arrow& arrow) {
  return Json::object({{"from", end_json(arrow.from)}, {"to", end_json(arrow.to)}});
}

Json to_json(const Scene& scene) {
  const Board& board = scene.board;
  const Picture picture = board.game().picture(board);
  const auto face_of = [&](Cell cell) { return face_json(picture, board.index_of(cell)); };
  const auto convert = [](const auto& item) { return to_json(item); };
  std::vector<Json::Field> fields = frame_fields(board, picture);
  fields.emplace_back("faces", list_of(board.cells(), face_of));
  return Json::object({{"picture", Json::object(fields)},
                       {"highlights", list_of(scene.highlights, convert)},
                       {"arrows", list_of(scene.arrows, convert)},
                       {"notes", list_of(scene.candidates)},
                       {"isSupposed", scene.is_supposed}});
}

Json to_json(const View& view) {
  return Json::object({{"sentences", list_of(view.sentences)},
                       {"warnings", list_of(view.warnings)},
                       {"listing", list_of(view.listing)},
                       {"narrowListing", list_of(view.narrow_listing)},
                       {"tables", list_of(view.tables, table_json)},
                       {"offers", list_of(view.offers, offer_json)},
                       {"scene", view.scene ? to_json(*view.scene) : Json()},
                       {"violations", list_of(view.violations, violation_json)},
                       {"aside", view.aside},
                       {"solved", view.solved},
                       {"quits", view.quits}});
}

Json board_texts() {
  const char* gap = "{}";  // the page fills it in
  std::vector<Json::Field> roles;
  for (int number = 0; number <= static_cast<int>(Role::broken); ++number) {
    const auto role = static_cast<Role>(number);
    roles.emplace_back(role_code(role), role_title(role));
  }
  return Json::object({{"board", tr("Board")},
                       {"candidates", tr("candidates {}", gap)},
                       {"struck", tr("without {}", gap)},
                       {"heat", tr("students who erred here: {}", gap)},
                       {"rank", tr("number {} in order", gap)},
                       {"inks", Json::object({{"open", tr("undecided")},
                                              {"given", tr("given")},
                                              {"written", tr("written")},
                                              {"kept", tr("white")},
                                              {"shaded", tr("crossed")},
                                              {"stuck", tr("nothing fits")}})},
                       {"roles", Json::object(roles)}});
}

}  // namespace jogo
