// A WebSocket client that sends whatever bytes a test likes.
#pragma once

#include "support/tcp.hpp"

#include <stdexcept>

namespace linefall::test {

class RawSocket {
public:
  /// `headers` are further lines of the upgrade request, each with its CRLF.
  explicit RawSocket(std::uint16_t port, const std::string& headers = {}) : tcp_{port} {
    tcp_.write("GET / HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
               "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n" +
               headers + "\r\n");
    for (std::string byte = "-"; !byte.empty() && !response_.ends_with("\r\n\r\n");) {
      byte = tcp_.read(1);
      response_ += byte;
    }
  }

  const TcpStream& tcp() const { return tcp_; }
  const std::string& response() const { return response_; }

  /// A text frame, masked with zeros.
  void send(const std::string& text) const {
    std::string frame = "\x81";
    const int length_bytes = text.size() < 126 ? 0 : text.size() < 65'536 ? 2 : 8;
    frame += static_cast<char>(0x80 | (length_bytes == 0 ? text.size() : 126 + length_bytes / 8));
    for (int shift = 8 * (length_bytes - 1); shift >= 0; shift -= 8) {
      frame += static_cast<char>(text.size() >> shift);
    }
    tcp_.write(frame + std::string(4, '\0') + text);
  }

  /// Takes a thin seat in the room "club", as a bot, which is always ready.
  void sit_down(const std::string& name) const {
    send(R"({"hello": {"protocolVersion": 1, "kind": "CLIENT_KIND_BOT", "name": ")" + name +
         "\"}}");
    send(R"({"join": {"room": "club"}})");
  }

  void top_out() const {
    std::string drops = R"("hardDrop")";
    for (int count = 0; count < 25; ++count) {
      drops += R"(, "hardDrop")";
    }
    send(R"({"act": {"actions": [)" + drops + "]}}");
  }

  void close(std::uint16_t code) const {
    tcp_.write("\x88\x82" + std::string(4, '\0') + static_cast<char>(code >> 8U) +
               static_cast<char>(code & 0xFFU));
  }

  /// The first frame that has these words in it. Throws if the connection ends first.
  std::string await(const std::string& words) const {
    std::string frame = read_until(words);
    if (frame.empty()) {
      throw std::runtime_error{"the connection ended before " + words + " came"};
    }
    return frame;
  }

  /// The same, but empty if the connection ends first.
  [[nodiscard]] std::string read_until(const std::string& words) const {
    for (std::string head = tcp_.read(2); head.size() == 2; head = tcp_.read(2)) {
      std::size_t size = head[1] & 0x7F;
      if (size >= 126) {
        const std::string length = tcp_.read(size == 126 ? 2 : 8);
        size = 0;
        for (const char byte : length) {
          size = size << 8U | static_cast<unsigned char>(byte);
        }
      }
      if (std::string payload = tcp_.read(size); payload.find(words) != std::string::npos) {
        return payload;
      }
    }
    return {};
  }

private:
  TcpStream tcp_;
  std::string response_;
};

} // namespace linefall::test
