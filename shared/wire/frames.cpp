#include "wire/frames.hpp"

#include "wire/text.hpp"

#include <google/protobuf/io/coded_stream.h>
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

std::optional<Problem> parse(google::protobuf::Message& message, std::string_view frame,
                             Encoding encoding, const json::JsonParseOptions& options,
                             int nesting) {
  const auto prefix = [&] {
    return "that is not a " + std::string{message.GetDescriptor()->name()};
  };
  if (encoding == Encoding::json) {
    if (nests_deeper(frame, nesting)) {
      return Problem{prefix() + " in JSON: it nests more than " + std::to_string(nesting) +
                     " deep"};
    }
    const auto status = json::JsonStringToMessage({frame.data(), frame.size()}, &message, options);
    if (status.ok()) {
      return std::nullopt;
    }
    const std::string why{status.message()};
    const std::string_view first_line = trimmed(std::string_view{why}.substr(0, why.find('\n')));
    return Problem{prefix() +
                   " in JSON: " + printable(shortened(first_line, longest_parser_message))};
  }
  if (parse_binary(frame, message)) {
    return std::nullopt;
  }
  return Problem{prefix() + " in protobuf: it is damaged, or its text is not valid UTF-8"};
}

template <typename Message>
Result<Message> decode(std::string_view frame, Encoding encoding,
                       const json::JsonParseOptions& options) {
  Message message;
  const auto problem = parse(message, frame, encoding, options, max_nesting);
  return problem ? Result<Message>{*problem} : std::move(message);
}

} // namespace

bool parse_binary(std::string_view bytes, google::protobuf::Message& message) {
#if GOOGLE_PROTOBUF_VERSION < 4022000
  static const google::protobuf::LogSilencer quiet; // It would log each string with broken UTF-8.
#endif
  return message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
}

std::string encode(const google::protobuf::Message& message, Encoding encoding) {
  if (encoding == Encoding::binary) {
    return message.SerializeAsString();
  }
  json::JsonPrintOptions options;
#if GOOGLE_PROTOBUF_VERSION < 5026000
  options.always_print_primitive_fields = true;
#else
  options.always_print_fields_with_no_presence = true;
#endif
  std::string text;
  [[maybe_unused]] const auto status = json::MessageToJsonString(message, &text, options);
  assert(status.ok());
  return text;
}

Result<pb::ClientMessage> decode_client_message(std::string_view frame, Encoding encoding) {
  return decode<pb::ClientMessage>(frame, encoding, {});
}

std::optional<Problem> decode_into(pb::ClientMessage& message, std::string_view frame,
                                   Encoding encoding, int nesting) {
  return parse(message, frame, encoding, {}, nesting);
}

Result<pb::ServerFrame> decode_server_frame(std::string_view frame, Encoding encoding) {
  json::JsonParseOptions options;
  options.ignore_unknown_fields = true;
  return decode<pb::ServerFrame>(frame, encoding, options);
}

Result<pb::RoomSettings> parse_room_settings(std::string_view json) {
  return decode<pb::RoomSettings>(json, Encoding::json, {});
}

void FrameBuilder::add(std::string_view encoded_message) {
  if (encoding_ == Encoding::json) {
    bytes_ += bytes_.empty() ? R"({"messages":[)" : ",";
  } else {
    // A repeated field is its elements one after another, each behind a tag and a length.
    constexpr std::uint8_t tag = (pb::ServerFrame::kMessagesFieldNumber << 3U) | 2U;
    std::array<std::uint8_t, 6> header{tag};
    std::uint8_t* end = google::protobuf::io::CodedOutputStream::WriteVarint32ToArray(
        static_cast<std::uint32_t>(encoded_message.size()), &header[1]);
    bytes_.append(header.data(), end);
  }
  bytes_ += encoded_message;
}

std::string FrameBuilder::take() {
  if (encoding_ == Encoding::json && !bytes_.empty()) {
    bytes_ += "]}";
  }
  return std::exchange(bytes_, {});
}

} // namespace linefall
