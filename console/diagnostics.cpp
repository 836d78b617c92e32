// The only file that includes spdlog.
#include "console/diagnostics.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include "core/text/unicode.h"

namespace jogo {

// The logger is named after the recording, since several runs may share the file.
Diagnostics::Diagnostics(const std::string& folder, const Header& header)
    : logger_(std::make_shared<spdlog::logger>(recording_code(header.recording))) {
  constexpr std::size_t kLargestFile = 1 << 20;
  try {
    logger_->sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_st>(
        folder + "/diagnostics.log", kLargestFile, 1));
  } catch (const spdlog::spdlog_ex&) {
    return;  // with no sink, the logger drops everything
  }
  logger_->set_error_handler([](const std::string&) {});  // the default writes to the screen
  logger_->flush_on(spdlog::level::info);                 // or a crash would lose the last lines
  logger_->info(fmt::format("jogo {} started by {}", header.version, printable(header.player)));
}

void Diagnostics::note_command(const Event& event, Time milliseconds) const {
  logger_->info(fmt::format("kind={} command={} detail={} ms={}", kind_code(event.kind),
                            event.command, detail_code(event.detail), milliseconds));
}

void Diagnostics::note_warning(const std::string& sentence) const {
  logger_->warn(sentence);
}

}  // namespace jogo
