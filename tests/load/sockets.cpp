#include "load/sockets.hpp"

#include "load/frames.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <span>
#include <utility>

namespace linefall::test {

Poller::Poller() : epoll_{epoll_create1(EPOLL_CLOEXEC)} {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

Poller::~Poller() {
  close(epoll_);
}

void Poller::poll(Millis longest) const {
  std::array<epoll_event, 512> events;
  const int count =
      epoll_wait(epoll_, events.data(), events.size(), static_cast<int>(longest.count()));
  for (const epoll_event& event : std::span{events}.first(std::max(count, 0))) {
    static_cast<LoopbackSocket*>(event.data.ptr)->read();
  }
}

bool LoopbackSocket::dial(std::uint16_t port, const std::string& path) {
  drop();
  socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const int on = 1;
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    drop();
    return false;
  }
  epoll_event event{.events = EPOLLIN, .data = {.ptr = this}};
  epoll_ctl(poller_.descriptor(), EPOLL_CTL_ADD, socket_, &event);
  const std::string upgrade =
      "GET " + path +
      " HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";
  send(socket_, upgrade.data(), upgrade.size(), MSG_NOSIGNAL);
  return true;
}

void LoopbackSocket::write(int opcode, std::string_view payload) const {
  if (upgraded_) {
    const std::string frame = framed(Sender::client, opcode, payload);
    send(socket_, frame.data(), frame.size(), MSG_NOSIGNAL);
  }
}

void LoopbackSocket::send_frame(std::string_view payload) {
  write(binary_opcode, payload);
}

void LoopbackSocket::say_goodbye() {
  write(close_opcode, {});
  drop();
}

void LoopbackSocket::drop() {
  if (socket_ >= 0) {
    close(socket_);
  }
  socket_ = -1;
  upgraded_ = false;
  unread_.clear();
}

void LoopbackSocket::read() {
  static std::array<char, 65'536> chunk;
  const ssize_t got = socket_ < 0 ? -1 : recv(socket_, chunk.data(), chunk.size(), MSG_DONTWAIT);
  if (got <= 0) {
    if (socket_ >= 0 && (got == 0 || errno != EAGAIN)) {
      drop();
      socket_closed();
    }
    return;
  }
  std::string joined = std::exchange(unread_, {});
  std::string_view bytes{chunk.data(), static_cast<std::size_t>(got)};
  bytes = joined.empty() ? bytes : joined.append(bytes);
  if (const std::size_t end = upgraded_ ? std::string::npos : bytes.find("\r\n\r\n");
      end != std::string::npos) {
    if (!bytes.starts_with("HTTP/1.1 101")) {
      drop();
      return socket_closed();
    }
    bytes.remove_prefix(end + 4);
    upgraded_ = true;
    socket_opened();
  }
  while (const auto frame = upgraded_ ? take_frame(bytes) : std::nullopt) {
    if (frame->opcode == binary_opcode) {
      frame_arrived(frame->payload);
    } else if (frame->opcode == ping_opcode) {
      write(pong_opcode, frame->payload);
    } else if (frame->opcode == close_opcode) {
      say_goodbye();
      socket_closed();
    }
  }
  unread_ = socket_ >= 0 ? bytes : "";
}

} // namespace linefall::test
