#include "browser/socket_link.hpp"

#include "browser/page.hpp"
#include "language/translate.hpp"

#include <map>

/// Takes the URL, and returns the socket's number.
LINEFALL_IMPORT("openSocket") int open_socket();
LINEFALL_IMPORT("sendFrame") void send_frame(int socket);
LINEFALL_IMPORT("closeSocket") void close_socket(int socket);
LINEFALL_IMPORT("abandonSocket") void abandon_socket(int socket);

namespace linefall::browser {
namespace {

std::map<int, client::Session*> sessions_by_socket;

class SocketLink final : public client::Link {
public:
  explicit SocketLink(client::SessionOptions options) : session{*this, std::move(options)} {}
  SocketLink(const SocketLink&) = delete;
  SocketLink& operator=(const SocketLink&) = delete;
  ~SocketLink() override { close(); }

  void open(const Address& address) override {
    if (sessions_by_socket.erase(socket_) > 0) {
      abandon_socket(socket_);
    }
    give_text(url_of(address));
    socket_ = open_socket();
    sessions_by_socket[socket_] = &session;
  }

  void send(std::string frame) override {
    give_text(frame);
    send_frame(socket_);
  }

  void close() override {
    if (sessions_by_socket.erase(socket_) > 0) {
      close_socket(socket_);
    }
  }

private:
  int socket_ = 0;

public:
  client::Session session; // It may close the link as it is made, so it comes last.
};

} // namespace

std::shared_ptr<client::Session> dial_by_socket(client::SessionOptions options) {
  const auto link = std::make_shared<SocketLink>(std::move(options));
  return {link, &link->session};
}

// The page reports nothing of a socket that has been closed or abandoned.
LINEFALL_EXPORT("socketOpened") void socket_opened(int socket, double now) {
  sessions_by_socket.at(socket)->opened(time_of(now));
}

LINEFALL_EXPORT("frameReceived") void frame_received(int socket, double now) {
  sessions_by_socket.at(socket)->received(take_text(), time_of(now));
}

LINEFALL_EXPORT("socketClosed") void socket_closed(int socket, double now) {
  sessions_by_socket.extract(socket).mapped()->closed(tr("the connection failed"), time_of(now));
}

} // namespace linefall::browser
