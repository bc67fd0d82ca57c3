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

std::optional<Problem> decode_into(pb::ServerFrame& messages, std::string_view binary_frame) {
  return parse(messages, binary_frame, Encoding::binary, UnknownFields::ignored, max_nesting);
}

Result<pb::RoomSettings> parse_room_settings(std::string_view json) {
  return decode<pb::RoomSettings>(json, Encoding::json, UnknownFields::refused);
}

void append_field(std::string& bytes, int field_number, std::string_view encoded_message) {
  using google::protobuf::io::CodedOutputStream;
  constexpr std::uint32_t has_length = 2;
  std::array<std::uint8_t, 10> header{};
  std::uint8_t* end = CodedOutputStream::WriteVarint32ToArray(
      static_cast<std::uint32_t>(field_number) << 3U | has_length, header.data());
  end = CodedOutputStream::WriteVarint32ToArray(static_cast<std::uint32_t>(encoded_message.size()),
                                                end);
  bytes.append(reinterpret_cast<const char*>(header.data()), end - header.data());
  bytes += encoded_message;
}

void FrameBuilder::add(std::string_view encoded_message) {
  if (bytes_.empty()) {
    constexpr std::size_t room_for_a_ping = 128; // Or a large message would be copied again.
    bytes_.reserve(encoded_message.size() + room_for_a_ping);
  }
  if (encoding_ == Encoding::json) {
    bytes_.append(bytes_.empty() ? R"({"messages":[)" : ",").append(encoded_message);
  } else {
    append_field(bytes_, pb::ServerFrame::kMessagesFieldNumber, encoded_message);
  }
}

std::string FrameBuilder::take() {
  if (encoding_ == Encoding::json && !bytes_.empty()) {
    bytes_ += "]}";
  }
  return std::exchange(bytes_, {});
}

} // namespace linefall
