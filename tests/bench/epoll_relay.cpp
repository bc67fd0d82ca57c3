// linefall-epoll-relay: the floor for the server benchmark. It pairs WebSockets in their order of
// arrival, and passes each frame to the other of the pair, with one read and one write.
#include "load/frames.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <span>
#include <vector>

using namespace linefall::test;

namespace {

struct Peer {
  int partner = -1;
  bool upgraded = false;
  std::string unread;
};

class Relay {
public:
  explicit Relay(int listener) : listener_{listener} { watch(listener); }

  void step() {
    std::array<epoll_event, 256> events;
    const int count = epoll_wait(epoll_, events.data(), events.size(), -1);
    for (const epoll_event& event : std::span{events}.first(std::max(count, 0))) {
      event.data.fd == listener_ ? admit() : pass_on(event.data.fd);
    }
  }

private:
  void watch(int socket) const {
    epoll_event event{.events = EPOLLIN, .data = {.fd = socket}};
    epoll_ctl(epoll_, EPOLL_CTL_ADD, socket, &event);
  }

  void admit() {
    const int socket = accept(listener_, nullptr, nullptr);
    const int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    peers_.resize(std::max<std::size_t>(peers_.size(), socket + 1));
    peers_.at(socket) = {.partner = single_};
    if (single_ >= 0) {
      peers_[single_].partner = socket;
    }
    single_ = single_ >= 0 ? -1 : socket;
    watch(socket);
  }

  void pass_on(int socket) {
    Peer& peer = peers_[socket];
    const ssize_t got = recv(socket, chunk_.data(), chunk_.size(), 0);
    if (got <= 0) {
      close(socket);
      return;
    }
    std::string_view bytes = peer.unread.append(chunk_.data(), got);
    if (!peer.upgraded && bytes.ends_with("\r\n\r\n")) {
      peer.upgraded = true;
      bytes = {};
      write_to(socket, "HTTP/1.1 101 Switching Protocols\r\n\r\n");
    }
    while (const auto frame = peer.upgraded ? take_frame(bytes) : std::nullopt) {
      write_to(peer.partner, framed(Sender::server, frame->opcode, frame->payload));
    }
    peer.unread.erase(0, peer.unread.size() - bytes.size());
  }

  static void write_to(int socket, std::string_view bytes) {
    send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  int listener_;
  int epoll_ = epoll_create1(0);
  int single_ = -1;
  std::vector<Peer> peers_;
  std::array<char, 4096> chunk_{};
};

} // namespace

int main() {
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* any = reinterpret_cast<sockaddr*>(&address);
  if (bind(listener, any, size) != 0 || listen(listener, SOMAXCONN) != 0 ||
      getsockname(listener, any, &size) != 0) {
    std::perror("linefall-epoll-relay");
    return 1;
  }
  std::printf("listening on ws://127.0.0.1:%d\n", ntohs(address.sin_port));
  (void)std::fflush(stdout);
  for (Relay relay{listener};;) {
    relay.step();
  }
}
