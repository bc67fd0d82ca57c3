// What the libraries and the shared code expect of a system, and a page has in another form or not
// at all.
#include "browser/page.hpp"
#include "wire/json.hpp"

#include <boost/throw_exception.hpp>
#include <boost/url/src.hpp>

#include <ctime>

LINEFALL_IMPORT("secondsAheadOfUtc") double seconds_ahead_of_utc(double date);

/// The C library knows no time zones here.
extern "C" std::tm* localtime(const std::time_t* date) {
  const std::time_t local =
      *date + static_cast<std::time_t>(seconds_ahead_of_utc(static_cast<double>(*date)));
  return std::gmtime(&local);
}

extern "C" void sodium_misuse() {
  std::abort();
}

void boost::throw_exception(const std::exception& /*error*/) {
  std::abort();
}

void boost::throw_exception(const std::exception& /*error*/,
                            const boost::source_location& /*place*/) {
  std::abort();
}

namespace linefall {

// The page's session and its own server speak only binary to each other.
std::string to_json(const google::protobuf::MessageLite& /*message*/) {
  std::abort();
}

std::optional<Problem> from_json(google::protobuf::MessageLite& /*message*/,
                                 std::string_view /*text*/, UnknownFields /*unknown*/,
                                 int /*nesting*/) {
  return Problem{"the game in a page reads no JSON"};
}

} // namespace linefall
