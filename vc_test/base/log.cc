#include "vc_test/base/log.h"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <cstdlib>

#include "vc_test/base/text.h"

namespace vc::log {
namespace {

// Not in spdlog's registry: the user's own loggers and their levels are left alone.
spdlog::logger MakeLogger() {
  spdlog::logger logger("vc", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  const char* const level = std::getenv("VC_LOG");
  logger.set_level(level != nullptr ? spdlog::level::from_str(level) : spdlog::level::warn);
  logger.set_pattern("%H:%M:%S.%f vc %l: %v");
  return logger;
}

void Write(spdlog::level::level_enum level, std::string_view message) {
  static spdlog::logger logger = MakeLogger();
  if (logger.should_log(level)) {
    logger.log(level, Printable(message));
  }
}

}  // namespace

void Warn(std::string_view message) {
  Write(spdlog::level::warn, message);
}

void Debug(std::string_view message) {
  Write(spdlog::level::debug, message);
}

}  // namespace vc::log
