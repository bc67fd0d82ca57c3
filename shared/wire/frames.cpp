#include "wire/frames.hpp"

#include "wire/json.hpp"

#include <google/protobuf/io/coded_stream.h>

#include <array>

namespace linefall {
namespace {

std::optional<Problem> parse(google::protobuf::MessageLite& message, std::string_view frame,
                             Encoding encoding, UnknownFields unknown, int nesting) {
  std::optional<Problem> problem;
  if (encoding == Encoding::json) {
    problem = from_json(message, frame, unknown, nesting);
  } else if (!parse_binary(frame, message)) {
    problem = Problem{"it is damaged, or its text is not valid UTF-8"};
  }
  if (problem) {
    const std::string type{message.GetTypeName()};
    problem->why = "that is not a " + type.substr(type.rfind('.') + 1) +
                   (encoding == Encoding::json ? " in JSON: " : " in protobuf: ") + problem->why;
  }
  return problem;
}

template <typename Message>
Result<Message> decode(std::string_view frame, Encoding encoding, UnknownFields unknown) {
  Message message;
  const auto problem = parse(message, frame, encoding, unknown, max_nesting);
  return problem ? Result<Message>{*problem} : std::move(message);
}

} // namespace

bool parse_binary(std::string_view bytes, google::protobuf::MessageLite& message) {
#if GOOGLE_PROTOBUF_VERSION < 4022000
  static const google::protobuf::LogSilencer quiet; // It would log each string with broken UTF-8.
#endif
  return message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
}

std::string encode(const google::protobuf::MessageLite& message, Encoding encoding) {
  return encoding == Encoding::binary ? message.SerializeAsString() : to_json(message);
}

Result<pb::ClientMessage> decode_client_message(std::string_view frame, Encoding encoding) {
  return decode<pb::ClientMessage>(frame, encoding, UnknownFields::refused);
}

std::optional<Problem> decode_into(pb::ClientMessage& message, std::string_view frame,
                                   Encoding encoding, int nesting) {
  return parse(message, frame, encoding, UnknownFields::refused, nesting);
}

Result<pb::ServerFrame> decode_server_frame(std::string_view frame, Encoding encoding) {
  return decode<pb::ServerFrame>(frame, encoding, UnknownFields::ignored);
}

Result<pb::RoomSettings> parse_room_settings(std::string_view json) {
  return decode<pb::RoomSettings>(json, Encoding::json, UnknownFields::refused);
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
