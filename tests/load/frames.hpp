// WebSocket frames of up to 64 KiB, unfragmented. A client's mask is all zeros.
#pragma once

#include <optional>
#include <string>

namespace linefall::test {

inline constexpr int text_opcode = 1;
inline constexpr int binary_opcode = 2;
inline constexpr int close_opcode = 8;
inline constexpr int ping_opcode = 9;
inline constexpr int pong_opcode = 10;

enum class Sender : std::uint8_t { server, client };

inline std::string framed(Sender sender, int opcode, std::string_view payload) {
  const std::size_t size = payload.size();
  std::string frame{
      static_cast<char>(0x80 | opcode),
      static_cast<char>((sender == Sender::client ? 0x80 : 0) | std::min<std::size_t>(size, 126))};
  if (size >= 126) {
    frame += {static_cast<char>(size >> 8U), static_cast<char>(size)};
  }
  return frame.append(sender == Sender::client ? 4 : 0, '\0').append(payload);
}

struct Frame {
  int opcode = 0;
  std::string_view payload;
};

/// Takes the first frame off `bytes`, if all of it is there.
inline std::optional<Frame> take_frame(std::string_view& bytes) {
  const auto byte = [&](std::size_t at) -> std::size_t {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
  };
  const bool extended = (byte(1) & 0x7FU) == 126;
  const std::size_t size = extended ? byte(2) << 8U | byte(3) : byte(1) & 0x7FU;
  const std::size_t header = (extended ? 4 : 2) + (byte(1) >= 0x80 ? 4 : 0);
  if (bytes.size() < header + size) {
    return std::nullopt;
  }
  const Frame frame{static_cast<int>(byte(0) & 0xFU), bytes.substr(header, size)};
  bytes.remove_prefix(header + size);
  return frame;
}

} // namespace linefall::test
