// Connects to whichever of a name's addresses answers first (RFC 8305), so that a silent one, as a
// broken IPv6 route gives, costs only a moment.
#pragma once

#include "transport/socket.hpp"

#include <boost/asio/steady_timer.hpp>

#include <functional>
#include <list>

namespace linefall {

class Connector : public std::enable_shared_from_this<Connector> {
public:
  using Endpoints = std::vector<boost::asio::ip::tcp::endpoint>;
  /// The error is the last address's.
  using Connected = std::function<void(boost::system::error_code, TcpSocket)>;

  Connector(const Executor& executor, const Endpoints& endpoints, Connected connected);

  /// The Connector must be in a shared_ptr, and have at least one address.
  void start() { try_next(); }
  /// `connected` is not called after this.
  void cancel();

private:
  void try_next();
  void attempt_ended(TcpSocket& socket, boost::system::error_code error);

  Executor executor_;
  Endpoints untried_; // The next is last.
  Connected connected_;
  std::list<TcpSocket> sockets_;
  int under_way_ = 0;
  boost::asio::steady_timer timer_;
};

} // namespace linefall
