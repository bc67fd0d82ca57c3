#include "daemon/logging.hpp"

#include "wire/text.hpp"

#include <fmt/chrono.h>
#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace linefall::server {
namespace {

constexpr std::size_t lines_in_waiting = 1024;

class Stderr {
public:
  Stderr() {
    logger_ = std::make_shared<spdlog::async_logger>(
        "server", std::make_shared<spdlog::sinks::stderr_sink_mt>(), thread_,
        spdlog::async_overflow_policy::overrun_oldest);
    logger_->set_pattern("%v");
  }

  void write(std::string_view line) const { logger_->info("{}", line); }

private:
  std::shared_ptr<spdlog::async_logger> logger_;
  // It ends first, once it has written all that waits.
  std::shared_ptr<spdlog::details::thread_pool> thread_ =
      std::make_shared<spdlog::details::thread_pool>(lines_in_waiting, 1);
};

std::string log_value(LogFormat format, const LogField& field) {
  if (const auto* number = std::get_if<std::int64_t>(&field.value)) {
    return std::to_string(*number);
  }
  const std::string_view text = std::get<std::string_view>(field.value);
  const bool plain = !text.empty() && std::ranges::all_of(text, [](char c) {
    return c > ' ' && c <= '~' && c != '"' && c != '=' && c != '\\';
  });
  return plain && format == LogFormat::text ? std::string{text} : json_quoted(text);
}

} // namespace

std::string log_line(LogFormat format, Millis date, Severity severity, std::string_view message,
                     std::span<const LogField> fields) {
  constexpr std::array levels{"debug", "info", "warning", "error"};
  const std::string time =
      fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(std::time_t{date / 1s}), (date % 1s).count());
  std::vector<LogField> all{
      {"time", time}, {"level", levels[static_cast<std::size_t>(severity)]}, {"message", message}};
  all.insert(all.end(), fields.begin(), fields.end());
  const bool json = format == LogFormat::json;
  std::string line;
  for (const LogField& field : all) {
    line += line.empty() ? "" : json ? "," : " ";
    line += (json ? json_quoted(field.name) + ":" : std::string{field.name} + "=") +
            log_value(format, field);
  }
  return json ? "{" + line + "}" : line;
}

Log log_to_stderr(Severity least, LogFormat format) {
  const auto out = std::make_shared<Stderr>();
  return Log{[out, least, format](Severity severity, std::string_view message,
                                  std::span<const LogField> fields) {
    if (severity >= least) {
      out->write(log_line(format, date_now(), severity, message, fields));
    }
  }};
}

} // namespace linefall::server
