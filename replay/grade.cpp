#include "replay/grade.h"

#include <array>

#include "console/output.h"
#include "console/parallel.h"
#include "core/language.h"
#include "events/disk/log_reader.h"
#include "replay/reports/reports.h"

namespace jogo {
namespace {

struct ReportFormat {
  const char* name;
  std::string (*write)(const Report&);
};

constexpr std::array<ReportFormat, 6> kFormats = {{
    {"table", table_report},
    {"csv", csv_report},
    {"json", json_report},
    {"html", html_report},
    {"moodle", moodle_report},
    {"gradescope", gradescope_report},
}};

int grade(const Arguments& arguments) {
  constexpr std::uint64_t kMostJobs = 1024;
  const std::string format = arguments.text("--format");
  Grading grading{arguments.all("PATH")};
  grading.jobs = static_cast<int>(arguments.number("--jobs", 1, kMostJobs).value_or(core_count()));
  grading.with_timelines = format == "html";
  if (arguments.text("--student") == "folder") grading.naming = Naming::folder;
  if (arguments.text("--student") == "file") grading.naming = Naming::file;
  if (arguments.has("--rubric")) grading.rubric = read_rubric(arguments.text("--rubric"));
  if (arguments.has("--assignment")) {
    grading.seats = read_assignment(arguments.text("--assignment"));
  }
  if (arguments.has("--starter")) {
    const Log starter = read_log(log_path(arguments.text("--starter")));
    print_errors(starter.warnings());
    for (const Event& event : starter.events) grading.starter.insert(event.id);
  }

  const Report report = grade_class(std::move(grading));
  for (const ReportFormat& each : kFormats) {
    if (format == each.name) print(each.write(report));
  }
  print_errors(report.notes);
  return report.is_whole ? kDone : kBadInput;
}

}  // namespace

Subcommand grade_subcommand() {
  Lines formats;
  for (const ReportFormat& format : kFormats) formats.emplace_back(format.name);
  return {
      "grade",
      translatable("Grades a class: a row for each student and puzzle."),
      {paths_parameter(),
       {"--format", "", translatable("What to write."), formats},
       {"--rubric", translatable("FILE"), translatable("Other weights, as in: mistake = 5")},
       {"--assignment", translatable("DIR"), translatable("The folder that assign wrote.")},
       {"--starter", translatable("FILE"),
        translatable("A save that you handed out: its moves earn nothing, and are not flagged.")},
       {"--student",
        "",
        translatable("Where each student's name comes from."),
        {"log", "folder", "file"}},
       {"--jobs", "N", translatable("How many threads to use; one for each core unless set.")}},
      grade};
}

}  // namespace jogo
