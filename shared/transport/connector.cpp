#include "transport/connector.hpp"

#include <utility>

namespace linefall {
namespace {

constexpr std::chrono::milliseconds head_start{250};

} // namespace

Connector::Connector(const Executor& executor, const Endpoints& endpoints, Connected connected)
    : executor_{executor}, untried_{endpoints}, connected_{std::move(connected)}, timer_{executor} {
  // The second to be tried is of the other family, if there is one.
  const auto other = std::ranges::find_if(
      untried_, [&](const auto& each) { return each.protocol() != endpoints.front().protocol(); });
  if (other != untried_.end()) {
    std::rotate(untried_.begin() + 1, other, other + 1);
  }
  std::ranges::reverse(untried_);
}

void Connector::cancel() {
  connected_ = nullptr;
  timer_.cancel();
  for (TcpSocket& socket : sockets_) {
    boost::system::error_code ignored;
    socket.close(ignored);
  }
}

void Connector::try_next() {
  if (untried_.empty() || !connected_) {
    return;
  }
  TcpSocket& socket = sockets_.emplace_back(executor_);
  ++under_way_;
  socket.async_connect(untried_.back(),
                       [self = shared_from_this(), &socket](boost::system::error_code error) {
                         self->attempt_ended(socket, error);
                       });
  untried_.pop_back();
  timer_.expires_after(head_start);
  timer_.async_wait([self = shared_from_this()](boost::system::error_code error) {
    if (!error) {
      self->try_next();
    }
  });
}

void Connector::attempt_ended(TcpSocket& socket, boost::system::error_code error) {
  --under_way_;
  if (error && (!untried_.empty() || under_way_ > 0)) {
    return try_next();
  }
  if (const Connected connected = std::exchange(connected_, nullptr)) {
    TcpSocket winner = std::move(socket);
    cancel();
    connected(error, std::move(winner));
  }
}

} // namespace linefall
