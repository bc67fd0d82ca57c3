// The log on stderr: one line for each entry, as name=value pairs or as JSON.
#pragma once

#include "daemon/settings.hpp"

namespace linefall::server {

/// Whatever the values hold, the line is one printable line. `date` is since 1970.
std::string log_line(LogFormat format, Millis date, Severity severity, std::string_view message,
                     std::span<const LogField> fields);

/// It writes on a thread of its own, so a slow reader of stderr loses old lines and stalls nobody.
Log log_to_stderr(Severity least, LogFormat format);

} // namespace linefall::server
