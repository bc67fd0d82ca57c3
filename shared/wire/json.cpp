#include "wire/json.hpp"

#include "wire/text.hpp"

#include <google/protobuf/message.h>
#include <google/protobuf/util/json_util.h>

namespace linefall {
namespace {

namespace json = google::protobuf::util;

constexpr std::size_t longest_parser_message = 160;

/// A bracket inside a string counts for nothing.
bool nests_deeper(std::string_view json, int nesting) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < json.size() && depth <= nesting; ++at) {
    const char c = json[at];
    if (in_string) {
      at += c == '\\' ? 1 : 0;
    } else {
      depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
    }
    in_string = in_string != (c == '"');
  }
  return depth > nesting;
}

} // namespace

std::optional<Problem> from_json(google::protobuf::MessageLite& message, std::string_view text,
                                 UnknownFields unknown, int nesting) {
  if (nests_deeper(text, nesting)) {
    return Problem{"it nests more than " + std::to_string(nesting) + " deep"};
  }
  json::JsonParseOptions options;
  options.ignore_unknown_fields = unknown == UnknownFields::ignored;
  const auto status = json::JsonStringToMessage(
      {text.data(), text.size()}, static_cast<google::protobuf::Message*>(&message), options);
  if (status.ok()) {
    return std::nullopt;
  }
  const std::string why{status.message()};
  const std::string_view first_line = trimmed(std::string_view{why}.substr(0, why.find('\n')));
  return Problem{printable(shortened(first_line, longest_parser_message))};
}

} // namespace linefall
