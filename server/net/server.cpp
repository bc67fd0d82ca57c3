#include "net/server.hpp"

#include "clock/cpu_time.hpp"
#include "net/socket.hpp"

#include <boost/asio/post.hpp>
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

/// After a drain, for the last frames to be written.
constexpr Millis closing_grace = 1s;

Services real_services(const ServerOptions& options) {
  Services services{.limits = options.limits,
                    .password = options.password,
                    .host_names = options.host_names,
                    .public_url = options.public_url,
                    .ranked_set = {options.set_first_to, options.set_rules},
                    .club_settings = options.club,
                    .admin_token = options.admin_token,
                    .log = options.log};
  services.random = [device = std::make_shared<std::random_device>()] {
    return std::uniform_int_distribution<std::uint64_t>{}(*device);
  };
  services.date = date_now;
  services.work_clock = thread_cpu_time;
  services.advisers = ai::advisers_in_the_background();
  return services;
}

/// Empty if no other computer can reach a server that listens there.
std::string lan_url_of(Address listening) {
  if (listening.host == "0.0.0.0" || listening.host == "::") {
    listening.host = lan_host().value_or(listening.host);
  }
  return is_this_computer(listening.host) ? "" : page_origin(listening);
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

Millis date_now() {
  return std::chrono::duration_cast<Millis>(std::chrono::system_clock::now().time_since_epoch());
}

class Server::Listener {
public:
  explicit Listener(const ServerOptions& options)
      : options_{options}, lobby_{real_services(options)}, site_{.lobby = lobby_,
                                                                 .trusted_proxies =
                                                                     options.trusted_proxies} {
    site_.poller = &poller_;
    site_.turns = &turns_;
  }

  std::optional<Problem> load_tls() {
    address_.secure = !options_.certificate.empty();
    if (address_.secure) {
      const auto tls = load_certificate(options_.certificate, options_.key);
      if (!tls) {
        return tls.problem();
      }
      site_.tls = *tls;
    }
    return std::nullopt;
  }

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
    lobby_.set_lan_url(lan_url_of(address_));
    accept_next();
    tick_after(Timer::clock_type::now());
    return {};
  }

  const Address& address() const { return address_; }
  boost::asio::io_context& context() { return context_; }

  Site& site() { return site_; }

  void on_signals(std::initializer_list<int> signals, std::function<void(int)> handle) {
    signals_.emplace(context_);
    for (const int signal : signals) {
      signals_->add(signal);
    }
    handle_signal_ = std::move(handle);
    await_signal();
  }

private:
  using Acceptor = boost::asio::basic_socket_acceptor<Tcp, Executor>;
  using Timer = boost::asio::steady_timer;

  void await_signal() {
    signals_->async_wait([this](error_code, int signal) {
      lobby_.perform(site_.now(), [&] { handle_signal_(signal); });
      await_signal();
    });
  }

  void accept_next() {
    acceptor_.async_accept([this](error_code error, auto socket) {
      if (!error) {
        accept_failing_ = false;
        serve(std::move(socket), site_);
        return accept_next();
      }
      if (!std::exchange(accept_failing_, true)) {
        options_.log(Severity::warning, "cannot accept connections for now",
                     {{"why", error.message()}});
      }
      backoff_.expires_after(accept_backoff);
      backoff_.async_wait([this](error_code) { accept_next(); });
    });
  }

  void tick_after(Timer::time_point last) {
    ticker_.expires_at(std::max(last + tick_interval, Timer::clock_type::now()));
    ticker_.async_wait([this](error_code) {
      lobby_.tick(site_.now());
      if (!lobby_.drained()) {
        serving_at_ = site_.now();
      } else if (site_.links == 0 || site_.now() - serving_at_ > closing_grace) {
        context_.stop();
      }
      tick_after(ticker_.expiry());
    });
  }

  ServerOptions options_;
  Address address_ = options_.listen;
  Lobby lobby_;
  Site site_;
  boost::asio::io_context context_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO}; // Sockets need no locks.
  Poller poller_{context_.get_executor()};
  TurnQueue turns_{context_.get_executor()};
  Acceptor acceptor_{context_.get_executor()};
  Timer ticker_{context_};
  Timer backoff_{context_};
  std::optional<boost::asio::signal_set> signals_;
  std::function<void(int)> handle_signal_;
  Millis serving_at_{};
  bool accept_failing_ = false;
};

Result<std::unique_ptr<Server>> Server::listen(const ServerOptions& options) {
  auto listener = std::make_unique<Listener>(options);
  if (const auto problem = listener->load_tls()) {
    return *problem;
  }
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

Lobby& Server::lobby() {
  return listener_->site().lobby;
}

void Server::add_route(Route route) {
  listener_->site().routes.add(std::move(route));
}

void Server::post(std::function<void()> work) {
  boost::asio::post(listener_->context(), [&site = listener_->site(), work = std::move(work)] {
    site.lobby.perform(site.now(), work);
  });
}

void Server::on_signals(std::initializer_list<int> signals, std::function<void(int)> handle) {
  listener_->on_signals(signals, std::move(handle));
}

std::optional<Problem> Server::reload_certificate() {
  return listener_->load_tls();
}

void Server::stop() {
  listener_->context().stop();
}

} // namespace linefall::server
