#include "support/tcp.hpp"

#include "support/process.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

namespace linefall::test {

TcpStream::TcpStream(std::uint16_t port) : socket_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)} {
  const timeval timeout{.tv_sec = patience.count()};
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    const int error = errno;
    close(socket_);
    throw std::system_error{error, std::generic_category(), "connect"};
  }
}

TcpStream::~TcpStream() {
  close(socket_);
}

void TcpStream::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (written <= 0) {
      return;
    }
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

bool TcpStream::await_close() const {
  errno = 0;
  read(std::string::npos);
  return errno != EAGAIN;
}

std::string TcpStream::read(std::size_t count) const {
  std::string bytes;
  std::array<char, 4096> chunk{};
  while (bytes.size() < count) {
    const ssize_t got =
        recv(socket_, chunk.data(), std::min(chunk.size(), count - bytes.size()), 0);
    if (got <= 0) {
      break;
    }
    bytes.append(chunk.data(), static_cast<std::size_t>(got));
  }
  return bytes;
}

ReservedPort::ReservedPort() : socket_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)} {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  const int yes = 1;
  // Sockets that all allow reuse may share a port, if only one of them listens.
  if (bind(socket_, reinterpret_cast<sockaddr*>(&address), size) != 0 ||
      getsockname(socket_, reinterpret_cast<sockaddr*>(&address), &size) != 0 ||
      setsockopt(socket_, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0) {
    throw std::system_error{errno, std::generic_category(), "bind"};
  }
  number_ = ntohs(address.sin_port);
}

ReservedPort::~ReservedPort() {
  close(socket_);
}

std::string http_get(std::uint16_t port, const std::string& target, const std::string& headers) {
  const TcpStream stream{port};
  stream.write("GET " + target + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + headers +
               "\r\n");
  return stream.read(std::string::npos);
}

} // namespace linefall::test
