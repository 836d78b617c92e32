#include "replay/grade.h"

#include "console/interrupt.h"
#include "console/output.h"
#include "console/parallel.h"
#include "console/progress.h"
#include "core/language.h"
#include "replay/reports/reports.h"
#include "replay/viewing/operands.h"

namespace jogo {
namespace {

GradeOptions options_from(const Arguments& arguments) {
  GradeOptions options{.paths = arguments.all("PATH"),
                       .rubric = arguments.text("--rubric"),
                       .assignments = arguments.all("--assignment"),
                       .starter = arguments.text("--starter"),
                       .with_timelines = arguments.text("--format") == "html"};
  if (arguments.text("--student") == "folder") options.naming = Naming::folder;
  if (arguments.text("--student") == "file") options.naming = Naming::file;
  return options;
}

GradeHost host_from(const Arguments& arguments) {
  constexpr std::uint64_t kMostJobs = 1024;
  const auto jobs =
      static_cast<int>(arguments.number("--jobs", 1, kMostJobs).value_or(core_count()));
  const auto for_each = [jobs](const std::string& label, std::size_t count,
                               const GradeHost::Work& work) {
    Progress progress(label, count);
    parallel_for(count, jobs, [&](std::size_t index) {
      work(index);
      progress.advance();
    });
  };
  return {for_each, stop_after};
}

int grade(const Arguments& arguments) {
  const Report report = grade_class(options_from(arguments), host_from(arguments));
  const Written written =
      write_report(report, arguments.text("--format"), current_screen().columns);
  print_errors(written.warnings);
  print(written.text);
  print_errors(report.notes);
  return report.is_whole ? kDone : kBadInput;
}

}  // namespace

Subcommand grade_subcommand() {
  return {
      "grade",
      translatable("Grades a class: a row for each student and puzzle."),
      {paths_parameter(),
       {"--format", "", translatable("What to write."), report_formats()},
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
