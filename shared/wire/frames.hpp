// Messages to and from the bytes of a WebSocket frame, as protobuf or as its JSON.
#pragma once

#include "wire/protocol.hpp"
#include "wire/result.hpp"

#include <optional>

namespace linefall {

enum class Encoding : std::uint8_t { binary, json };

/// JSON prints zero values, so that a script can read a field without checking that it is there.
std::string encode(const google::protobuf::MessageLite& message, Encoding encoding);

/// False if the bytes are not such a message. Protobuf stops at a depth of 100.
bool parse_binary(std::string_view bytes, google::protobuf::MessageLite& message);

/// A JSON field that the protocol does not have is refused, since it is most likely a typing error.
Result<pb::ClientMessage> decode_client_message(std::string_view frame, Encoding encoding);

/// The same, into an empty message of the caller's, which may be on an arena.
[[nodiscard]] std::optional<Problem> decode_into(pb::ClientMessage& message, std::string_view frame,
                                                 Encoding encoding, int nesting);

Result<pb::ServerFrame> decode_server_frame(std::string_view frame, Encoding encoding);
[[nodiscard]] std::optional<Problem> decode_into(pb::ServerFrame& messages,
                                                 std::string_view binary_frame);

/// Room settings as a person types them: the JSON of the protocol.
Result<pb::RoomSettings> parse_room_settings(std::string_view json);

/// Adds a message that is already encoded to the binary encoding of another, as that field.
void append_field(std::string& bytes, int field_number, std::string_view encoded_message);

/// Builds a ServerFrame out of messages that are already encoded, so that a message for many
/// clients is encoded once.
class FrameBuilder {
public:
  explicit FrameBuilder(Encoding encoding = Encoding::binary) : encoding_{encoding} {}

  Encoding encoding() const { return encoding_; }
  bool empty() const { return bytes_.empty(); }
  void add(std::string_view encoded_message);

  /// Leaves the builder empty.
  std::string take();

private:
  Encoding encoding_;
  std::string bytes_;
};

} // namespace linefall
