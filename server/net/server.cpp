#include "net/server.hpp"

#include "net/socket.hpp"

#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <fmt/format.h>

#include <random>

namespace linefall::server {
namespace {

using boost::system::error_code;
using Tcp = boost::asio::ip::tcp;

/// After a failed accept, as when the process is out of file descriptors.
constexpr Millis accept_backoff = 100ms;

Services real_services(const ServerOptions& options) {
  Services services{.limits = options.limits};
  services.random = [device = std::make_shared<std::random_device>()] {
    return std::uniform_int_distribution<std::uint64_t>{}(*device);
  };
  if (options.log) {
    services.log = options.log;
  }
  return services;
}

std::string_view advice_for(error_code error) {
  if (error == boost::asio::error::address_in_use) {
    return "the port is in use. Stop the program that has it, or choose another with --listen";
  }
  if (error == boost::asio::error::access_denied) {
    return "this user may not open that port. Choose one above 1023 with --listen";
  }
  return "that is not an address of this machine. Choose another with --listen";
}

} // namespace

class Server::Listener {
public:
  explicit Listener(const ServerOptions& options)
      : address_{options.listen}, log_{real_services(options).log}, lobby_{real_services(options)},
        site_{.lobby = lobby_, .limits = options.limits} {}

  error_code open() {
    error_code error;
    const auto found = Tcp::resolver{context_}.resolve(address_.host, std::to_string(address_.port),
                                                       Tcp::resolver::passive, error);
    if (error) {
      return error;
    }
    // Of a name with both kinds of address, such as localhost, IPv4 is the one that clients try.
    const auto ipv4 = std::find_if(found.begin(), found.end(), [](const auto& entry) {
      return entry.endpoint().address().is_v4();
    });
    try {
      acceptor_ = Acceptor{context_.get_executor(),
                           (ipv4 != found.end() ? ipv4 : found.begin())->endpoint()};
    } catch (const boost::system::system_error& failure) {
      return failure.code();
    }
    address_.port = acceptor_.local_endpoint().port();
    accept_next();
    tick_after(Timer::clock_type::now());
    return {};
  }

  const Address& address() const { return address_; }
  boost::asio::io_context& context() { return context_; }

  void stop_on_signals() {
    signals_.emplace(context_, SIGINT, SIGTERM);
    signals_->async_wait([this](error_code, int) { context_.stop(); });
  }

private:
  using Acceptor = boost::asio::basic_socket_acceptor<Tcp, Executor>;
  using Timer = boost::asio::steady_timer;

  void accept_next() {
    acceptor_.async_accept([this](error_code error, auto socket) {
      if (!error) {
        accept_failing_ = false;
        serve(std::move(socket), site_);
        return accept_next();
      }
      if (!std::exchange(accept_failing_, true)) {
        log_("cannot accept connections for now: " + error.message());
      }
      backoff_.expires_after(accept_backoff);
      backoff_.async_wait([this](error_code) { accept_next(); });
    });
  }

  void tick_after(Timer::time_point last) {
    ticker_.expires_at(std::max(last + tick_interval, Timer::clock_type::now()));
    ticker_.async_wait([this](error_code) {
      lobby_.tick(site_.now());
      tick_after(ticker_.expiry());
    });
  }

  Address address_;
  std::function<void(std::string_view)> log_;
  Lobby lobby_;
  Site site_;
  boost::asio::io_context context_{1};
  Acceptor acceptor_{context_.get_executor()};
  Timer ticker_{context_};
  Timer backoff_{context_};
  std::optional<boost::asio::signal_set> signals_;
  bool accept_failing_ = false;
};

Result<std::unique_ptr<Server>> Server::listen(const ServerOptions& options) {
  auto listener = std::make_unique<Listener>(options);
  if (const error_code error = listener->open()) {
    return Problem{
        fmt::format("cannot listen on {}: {}", authority_of(options.listen), advice_for(error))};
  }
  return std::unique_ptr<Server>{new Server{std::move(listener)}};
}

Server::Server(std::unique_ptr<Listener> listener) : listener_{std::move(listener)} {}

Server::~Server() = default;

const Address& Server::address() const {
  return listener_->address();
}

void Server::run() {
  listener_->context().run();
}

void Server::stop_on_signals() {
  listener_->stop_on_signals();
}

void Server::stop() {
  listener_->context().stop();
}

} // namespace linefall::server
