#include "bench/server/flooders.hpp"

#include "session/network.hpp"

#include <netinet/in.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <span>
#include <tuple>

namespace linefall::test {
namespace {

constexpr Millis beat = 50ms;

} // namespace

Flooders::Flooders(std::uint16_t port, FloodPlan plan)
    : port_{port}, plan_{std::move(plan)},
      sockets_(plan_.connections), epoll_{epoll_create1(EPOLL_CLOEXEC)},
      thread_{[this](const std::stop_token& stop) { run(stop); }} {}

Flooders::~Flooders() {
  thread_.request_stop();
  thread_.join();
  for (const Socket& socket : sockets_) {
    close(socket.descriptor);
  }
  close(epoll_);
}

void Flooders::dial(int index) {
  Socket& own = sockets_[index];
  if (own.descriptor >= 0) {
    close(own.descriptor);
  }
  own = {.descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0),
         .open = !plan_.websocket};
  // Closing resets the connection, so that the server does not go on with what it has not read.
  const linger at_once{.l_onoff = 1, .l_linger = 0};
  setsockopt(own.descriptor, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
  const sockaddr_in from{.sin_family = AF_INET, .sin_addr = {htonl(plan_.address)}};
  const sockaddr_in to{
      .sin_family = AF_INET, .sin_port = htons(port_), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  // A socket for which either fails wakes epoll, and is dialled again.
  std::ignore = bind(own.descriptor, reinterpret_cast<const sockaddr*>(&from), sizeof from);
  std::ignore = connect(own.descriptor, reinterpret_cast<const sockaddr*>(&to), sizeof to);
  epoll_event event{.events = EPOLLIN, .data = {.u32 = static_cast<std::uint32_t>(index)}};
  epoll_ctl(epoll_, EPOLL_CTL_ADD, own.descriptor, &event);
  own.unsent = plan_.websocket
                   ? "GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
                     "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
                     "Sec-WebSocket-Version: 13\r\n\r\n"
                   : plan_.opening(index);
  write(index, 0);
}

void Flooders::read(int index) {
  Socket& own = sockets_[index];
  const ssize_t got = recv(own.descriptor, nullptr, std::size_t{1} << 20U, MSG_TRUNC);
  if (got == 0 || (got < 0 && errno != EAGAIN)) {
    return dial(index);
  }
  bytes_read_ += std::max<ssize_t>(got, 0);
  if (!std::exchange(own.open, true)) {
    own.unsent = plan_.opening(index);
    return write(index, 0);
  }
  answered_ += std::exchange(own.answered, true) ? 0 : 1;
  if (plan_.hangs_up && flooding_) {
    dial(index);
  }
}

void Flooders::write(int index, int count) {
  Socket& own = sockets_[index];
  if (own.answered && own.unsent.empty()) {
    if (plan_.hangs_up && flooding_) {
      return dial(index);
    }
    for (int made = 0; made < count; ++made) {
      own.unsent += plan_.next(index);
    }
  }
  if (!own.unsent.empty()) {
    const ssize_t sent = send(own.descriptor, own.unsent.data(), own.unsent.size(), MSG_NOSIGNAL);
    own.unsent.erase(0, std::max<ssize_t>(sent, 0));
  }
}

void Flooders::run(const std::stop_token& stop) {
  for (int index = 0; index < plan_.connections; ++index) {
    dial(index);
  }
  // The connections take turns through each beat, as a load that is hardest to tell from many
  // users.
  const Millis began = client::steady_now();
  for (std::int64_t turn = 0; !stop.stop_requested();) {
    std::array<epoll_event, 256> events{};
    const int count = epoll_wait(epoll_, events.data(), events.size(), 1);
    for (const epoll_event& event : std::span{events}.first(std::max(count, 0))) {
      read(static_cast<int>(event.data.u32));
    }
    for (; turn < (client::steady_now() - began) * plan_.connections / beat; ++turn) {
      const auto sent_by = [&](std::int64_t beats) { return beats * beat * plan_.per_second / 1s; };
      const std::int64_t beats = turn / plan_.connections;
      write(static_cast<int>(turn % plan_.connections),
            flooding_ ? static_cast<int>(sent_by(beats + 1) - sent_by(beats)) : 0);
    }
  }
}

} // namespace linefall::test
