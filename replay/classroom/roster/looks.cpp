#include "replay/classroom/roster/looks.h"

#include <algorithm>
#include <map>
#include <set>

#include "replay/classroom/names.h"

namespace jogo {
namespace {

using Vocabulary = std::set<std::string>;

Vocabulary vocabulary(std::string_view words) {
  const Lines plain = plain_words(words);
  return {plain.begin(), plain.end()};
}

// A heading is looked up with its words run together, less those that only say whose it is.
const std::map<Purpose, Vocabulary>& headings() {
  static const std::map<Purpose, Vocabulary> kHeadings = {
      {Purpose::name,
       vocabulary("name names lastnamefirstname fullname displayname nome nomes nomecompleto "
                  "nombre nombres "
                  "nombrecompleto nom noms nomcomplet nominativo vollständigername naam navn namn "
                  "nimi név nume nama imięnazwisko adsoyad adısoyadı họvàtên họtên nombreapellidos "
                  "apellidosnombre nomprénom cognomenome ФИО ПІБ ονοματεπώνυμο 姓名 氏名 名前 이름 "
                  "성명 الاسم שם नाम")},
      {Purpose::first_name,
       vocabulary("first firstname firstnames givenname givennames forename forenames nomepróprio "
                  "primeironome prénom prénoms vorname voornaam förnamn fornavn etunimi imię jméno "
                  "keresztnév prenume adı имя όνομα 名")},
      {Purpose::middle_name, vocabulary("middlename middlenames tussenvoegsel отчество")},
      {Purpose::last_name,
       vocabulary("last lastname surname surnames familyname apelido apelidos sobrenome últimonome "
                  "apellido apellidos primerapellido segundoapellido apellidopaterno "
                  "apellidomaterno nomfamille nachname familienname cognome achternaam efternamn "
                  "etternavn efternavn sukunimi nazwisko příjmení vezetéknév soyad soyadı фамилия "
                  "прізвище επώνυμο 姓")},
      {Purpose::email, vocabulary("email emails mail emailaddress mailaddress endereçoemail "
                                  "endereçomail correioeletrónico "
                                  "correo correoelectrónico courriel mailadresse")},
      {Purpose::id,
       vocabulary("id ids idnumber identifier sid sisuserid orgdefinedid númeroidentificação "
                  "matrícula nmec nmecanográfico númeromecanográfico matrikelnummer matrikelnr "
                  "matricola studentnummer 学号 学籍番号 학번")},
      {Purpose::username,
       vocabulary("username login loginid sisloginid netid githubusername utilizador "
                  "nomeutilizador usuário identificaçãousuário nombreusuario nomutilisateur "
                  "benutzername anmeldename nomeutente gebruikersnaam логин")},
      {Purpose::number, vocabulary("number número nummer n no nr num")},
  };
  return kHeadings;
}

bool has_any(const Lines& words, const Vocabulary& known) {
  return std::any_of(words.begin(), words.end(),
                     [&](const std::string& word) { return known.contains(word); });
}

const Vocabulary& words_for_student() {
  static const Vocabulary kWords = vocabulary(
      "student students pupil pupils learner participant participants aluno alunos aluna estudante "
      "estudantes participante alumno alumnos estudiante estudiantes étudiant étudiants élève "
      "élèves schüler studierende teilnehmer studente studenti leerling uczeń öğrenci студент "
      "学生");
  return kWords;
}

}  // namespace

Purpose purpose_of_heading(const std::string& cell) {
  static const Vocabulary kLinks = vocabulary("s a d l y e i et de do da del des du of the");
  static const Vocabulary kOthers = vocabulary(
      "group groups class course section team role roles status grade score points total date year "
      "birth phone telephone mobile city country department institution parent guardian teacher "
      "tutor notes access grupo grupos turma turno curso nota data ano telefone telemóvel teléfono "
      "cidade país regime groupe classe gruppe gruppen klasse kurs studiengang telefon");
  Lines words = plain_words(cell);
  if (has_any(words, kOthers)) return Purpose::other;
  const bool says_student = has_any(words, words_for_student());
  if (says_student && words.size() == 1) return Purpose::student;
  std::erase_if(words, [](const std::string& word) {
    return kLinks.contains(word) || words_for_student().contains(word);
  });
  for (const auto& [purpose, known] : headings()) {
    if (!known.contains(join(words, ""))) continue;
    return purpose == Purpose::number && says_student ? Purpose::id : purpose;
  }
  return Purpose::unknown;
}

Look look_of(const std::string& cell) {
  const std::string small = lower_case(cell);
  for (const char* stand_in : {"", "-", "--", "–", "—", "?", "n/a", "#n/a", "none", "null"}) {
    if (small == stand_in) return Look::blank;
  }
  const bool is_one_word = cell.find(' ') == std::string::npos;
  if (is_one_word && cell.find('@', 1) != std::string::npos) return Look::email;
  if (cell.find("://") != std::string::npos) return Look::other;
  const auto digits = std::count_if(cell.begin(), cell.end(), is_digit);
  if (digits == 0) return Look::words;
  const auto count = [&](char sign) { return std::count(cell.begin(), cell.end(), sign); };
  const auto signs = count('-') + count('/') + count('.');
  const bool is_date = signs == 2 && digits + signs == std::ssize(cell) && digits <= 8;
  const bool is_mark =
      count('.') + count(',') == 1 && digits + 1 == std::ssize(cell) && digits <= 4;
  const bool has_unit = cell.find_first_of(":%+") != std::string::npos;
  return is_one_word && !is_date && !is_mark && !has_unit ? Look::number : Look::other;
}

bool is_stock_answer(const std::string& cell) {
  static const Vocabulary kAnswers = vocabulary(
      "yes no y n x m f true false sim não sí oui non ja nein nee tak nie да нет male female "
      "active "
      "inactive enrolled present absent teacher instructor ta ativo inscrito professor");
  const Lines words = plain_words(cell);
  return words.size() == 1 && (has_any(words, kAnswers) || has_any(words, words_for_student()));
}

}  // namespace jogo
