#include "replay/classroom/roster.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/language.h"
#include "core/text/unicode.h"
#include "replay/classroom/spreadsheet.h"

namespace jogo {
namespace {

enum class Column { name, first_name, last_name, email, id, username };
using Columns = std::map<Column, std::size_t>;

// Headings in English and Portuguese, as plain_words() leaves them, in the order of Column.
constexpr std::array<std::string_view, 6> kHeadings = {
    "name names fullname student students studentname nome nomes nomecompleto nomedoaluno aluno "
    "alunos estudante",
    "firstname first givenname forename nomeproprio primeironome",
    "lastname last surname familyname apelido apelidos sobrenome ultimonome",
    "email emailaddress mail enderecodeemail correioeletronico",
    "id idnumber studentid studentnumber number sid sisuserid numero numerodeidentificacao "
    "numerodealuno matricula n no nr nmec nmecanografico numeromecanografico",
    "username login sisloginid utilizador nomedeutilizador usuario identificacaodeusuario",
};

// None, if the record is no row of headings.
Columns columns_of(const Record& record) {
  Columns columns;
  for (std::size_t cell = 0; cell < record.cells.size(); ++cell) {
    const std::string heading = join(plain_words(record.cells[cell]), "");
    for (std::size_t column = 0; column < kHeadings.size(); ++column) {
      const Lines known = words_of(kHeadings[column]);
      if (std::count(known.begin(), known.end(), heading) > 0) {
        columns.try_emplace(static_cast<Column>(column), cell);
      }
    }
  }
  return columns;
}

Person under_headings(const Record& record, const Columns& columns) {
  const auto cell = [&](Column column) {
    const auto found = columns.find(column);
    const bool exists = found != columns.end() && found->second < record.cells.size();
    return exists ? record.cells[found->second] : "";
  };
  // "Nome" is the whole name in one export, and the first name in another.
  std::string name = cell(Column::name);
  if (name.empty() || name.find(cell(Column::last_name)) == std::string::npos) {
    name = trim((name.empty() ? cell(Column::first_name) : name) + " " + cell(Column::last_name));
  }
  return {name, cell(Column::email), cell(Column::id), cell(Column::username)};
}

bool is_heading(const std::string& cell) {
  return !columns_of({0, {cell}}).empty();
}

bool is_email(const std::string& cell) {
  return cell.find('@', 1) != std::string::npos && cell.find(' ') == std::string::npos;
}

bool is_id(const std::string& cell) {
  return std::any_of(cell.begin(), cell.end(), is_digit) && cell.find(' ') == std::string::npos;
}

// With no headings, each cell is known by its looks. A name may be spread over two.
Person by_looks(const Record& record) {
  Person person;
  Lines parts;
  for (std::string cell : record.cells) {
    const std::size_t bracket = cell.find(" <");  // as in "Ana Silva <ana@example.org>"
    if (bracket != std::string::npos && cell.ends_with('>') && is_email(cell.substr(bracket + 1))) {
      person.email = cell.substr(bracket + 2, cell.size() - bracket - 3);
      cell.resize(bracket);
    }
    if (is_email(cell)) {
      person.email = cell;
    } else if (is_id(cell) && record.cells.size() > 1) {
      if (cell.size() > person.id.size()) person.id = cell;  // a short one only counts the rows
    } else if (!cell.empty() && parts.size() < 2 && (parts.empty() || !is_heading(cell))) {
      parts.push_back(cell);
    }
  }
  person.name = join(parts, " ");
  return person;
}

bool is_whole_name(const std::string& cell) {
  return cell.find(' ') != std::string::npos;
}

// A column that says the same of everyone, beside whole names, is a class or a course.
void blank_common_columns(std::vector<Record>& records) {
  const auto has_whole_name = [](const Record& record) {
    return std::any_of(record.cells.begin(), record.cells.end(), is_whole_name);
  };
  if (records.size() < 2 || !std::all_of(records.begin(), records.end(), has_whole_name)) return;
  for (std::size_t column = 1; column < records[0].cells.size(); ++column) {
    const std::string text = records[0].cells[column];
    const auto has_it = [&](const Record& record) {
      return column < record.cells.size() && record.cells[column] == text;
    };
    if (!std::all_of(records.begin(), records.end(), has_it)) continue;
    for (Record& record : records) record.cells[column].clear();
  }
}

// Rows that a spreadsheet or Canvas adds to the students.
bool is_summary(const Person& person) {
  const std::string name = join(plain_words(person.name), " ");
  return name == "total" || name == "points possible" || person.name == "-";
}

// Throws a Refusal for a record that would lose a student or mix up their cells.
void check_record(const Record& record, std::size_t headings, bool is_alone,
                  const std::string& path) {
  const Lines& cells = record.cells;
  if (headings > 0 && cells.size() > headings && !cells.back().empty()) {
    throw refusal_at(
        path, record.line,
        tr("It has {} cells under {} headings. Put a name that holds a comma in quotes.",
           cells.size(), headings));
  }
  if (headings == 0 && is_alone &&
      (std::count_if(cells.begin(), cells.end(), is_email) > 1 ||
       std::count_if(cells.begin(), cells.end(), is_whole_name) > 2)) {
    throw refusal_at(path, record.line, tr("It seems to hold several students. Write one a line."));
  }
}

// The row of headings may have a title above it. Of several candidates, it names the most columns.
std::vector<Record>::const_iterator heading_row(const std::vector<Record>& records) {
  constexpr std::size_t kMostRowsAbove = 10;
  const auto end = records.begin() + std::min(records.size(), kMostRowsAbove);
  const auto best = std::max_element(records.begin(), end, [](const auto& one, const auto& other) {
    return columns_of(one).size() < columns_of(other).size();
  });
  if (best == end || columns_of(*best).empty()) return records.end();
  // "Student" may also be a role that line after line has.
  const auto has_same_words = [&](const Record& record) {
    return record.cells != best->cells && columns_of(record) == columns_of(*best);
  };
  // One word far down a list of names is a name.
  const bool is_late = best->cells.size() == 1 && best - records.begin() >= records.end() - best &&
                       best != records.begin();
  const bool is_data = is_late || std::any_of(best->cells.begin(), best->cells.end(), is_email) ||
                       (best->cells.size() > columns_of(*best).size() &&
                        std::any_of(records.begin(), end, has_same_words));
  return is_data ? records.end() : best;
}

// "Class 7B" has a number among its words, and a blank line parts it from the names.
bool starts_with_title(const std::vector<Record>& records) {
  if (records.size() < 2 || records[1].line == records[0].line + 1) return false;
  const std::string& text = records[0].cells[0];
  const auto has_digit = [](const std::string& cell) {
    return std::any_of(cell.begin(), cell.end(), is_digit);
  };
  return records[0].cells.size() == 1 && has_digit(text) && !is_id(text) &&
         !has_digit(records[1].cells[0]);
}

class RosterBuilder {
 public:
  explicit RosterBuilder(std::string path) : path_(std::move(path)) {}

  void add(Person person, std::size_t line) {
    const std::string identifiers = lower_case(person.email + person.id + person.username);
    for (const std::string& other : {person.email, person.username, person.id}) {
      if (person.name.empty()) person.name = other;
    }
    if (person.name.empty() || is_summary(person))
      return note(line, tr("It names nobody, and was skipped."));
    const auto [first, is_new] = lines_.try_emplace({person.name, identifiers}, line);
    if (!is_new && !identifiers.empty()) {
      return note(line, tr("It repeats line {}, and was skipped.", first->second));
    }
    if (!is_new) {
      note(line, tr("{} is also on line {}. They are taken to be two students.",
                    excerpt(person.name), first->second));
    }
    const auto [holder, is_first] = ids_.try_emplace(person.id, line);
    if (!is_first && !person.id.empty())
      note(line, tr("The ID {} is also on line {}.", excerpt(person.id), holder->second));
    roster_.people.push_back(std::move(person));
  }

  Roster finish() {
    if (!roster_.people.empty()) return std::move(roster_);
    throw Refusal("bad-roster", tr("{} names no student. Write one name a line, or export the "
                                   "participants as CSV.",
                                   printable(path_)));
  }

  void note(std::size_t line, const std::string& sentence) {
    roster_.notices.emplace_back(refusal_at(path_, line, sentence).what());
  }

 private:
  std::string path_;
  Roster roster_;
  std::map<std::pair<std::string, std::string>, std::size_t> lines_;
  std::map<std::string, std::size_t> ids_;  // and the first line of each
};

}  // namespace

Roster read_roster(const std::string& path) {
  std::vector<Record> records = read_sheet(path);
  const auto headings = heading_row(records);
  const bool has_headings = headings != records.end();
  const Columns columns = has_headings ? columns_of(*headings) : Columns();
  // Under a lone heading, a comma is part of a name such as "Silva, Ana".
  const bool has_columns = has_headings && headings->cells.size() > 1;
  if (!has_headings) blank_common_columns(records);
  RosterBuilder builder(path);
  if (has_headings && headings != records.begin()) {
    builder.note(headings->line, tr("These are taken to be headings, so all above is skipped."));
  }
  const bool has_title = !has_headings && starts_with_title(records);
  if (has_title) builder.note(records[0].line, tr("It is taken to be a title, and was skipped."));
  for (auto record = has_headings ? headings + 1 : records.cbegin() + (has_title ? 1 : 0);
       record != records.end(); ++record) {
    if (has_headings && record->cells == headings->cells) continue;  // two lists pasted together
    check_record(*record, has_columns ? headings->cells.size() : 0, records.size() == 1, path);
    builder.add(has_columns ? under_headings(*record, columns) : by_looks(*record), record->line);
  }
  return builder.finish();
}

}  // namespace jogo
