#include "session/network.hpp"

#include "language/translate.hpp"
#include "transport/connector.hpp"
#include "transport/transport.hpp"
#include "wire/text.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/beast/core/flat_buffer.hpp>

#include <deque>

namespace linefall::client {
namespace {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using boost::system::error_code;
using tcp = asio::ip::tcp;

constexpr std::size_t max_server_frame_bytes = std::size_t{4} << 20U;
constexpr Millis goodbye_time = 300ms;
constexpr std::size_t longest_refusal = 120;

/// One attempt at a connection. It outlives its link for as long as a handler is outstanding.
class Attempt : public std::enable_shared_from_this<Attempt> {
public:
  Attempt(asio::io_context& context, Session& session, Address address)
      : resolver_{context.get_executor()}, stream_{TcpSocket{context.get_executor()}},
        session_{&session}, address_{std::move(address)} {}

  void start() {
    resolver_.async_resolve(address_.host, std::to_string(address_.port),
                            [self = shared_from_this()](error_code error, const auto& endpoints) {
                              self->resolved(error, endpoints);
                            });
  }

  void send(std::string frame) {
    outbox_.push_back(std::move(frame));
    write_next();
  }

  void say_goodbye() {
    session_ = nullptr;
    if (open_) {
      write_next();
    } else {
      abandon();
    }
  }

  void abandon() {
    session_ = nullptr;
    open_ = false;
    resolver_.cancel();
    if (const auto connector = connector_.lock()) {
      connector->cancel();
    }
    stream_.next_layer().close();
  }

private:
  void resolved(error_code error, const tcp::resolver::results_type& endpoints) {
    if (error || session_ == nullptr) {
      return end(std::string{tr("the host name is not known")});
    }
    const auto connector = std::make_shared<Connector>(
        resolver_.get_executor(), Connector::Endpoints{endpoints.begin(), endpoints.end()},
        [self = shared_from_this()](error_code error, TcpSocket socket) {
          self->stream_.next_layer().next_layer() = std::move(socket);
          self->connected(error);
        });
    connector_ = connector;
    connector->start();
  }

  void connected(error_code error) {
    if (error || session_ == nullptr) {
      return end(error.message());
    }
    stream_.next_layer().next_layer().set_option(tcp::no_delay{true}, error);
    if (!address_.secure) {
      return upgrade();
    }
    stream_.next_layer().start_tls(address_.host, [self = shared_from_this()](const auto& problem) {
      problem ? self->end(problem->why) : self->upgrade();
    });
  }

  void upgrade() {
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.read_message_max(max_server_frame_bytes);
    stream_.async_handshake(answer_, authority_of(address_), address_.path,
                            [self = shared_from_this()](error_code error) { self->shaken(error); });
  }

  void shaken(error_code error) {
    const websocket::response_type answer = std::exchange(answer_, {});
    if (error && answer[boost::beast::http::field::content_type].starts_with("text/plain")) {
      return end(tr("it says {}", printable(shortened(trimmed(answer.body()), longest_refusal))));
    }
    if (error || session_ == nullptr) {
      return end(tr("it did not accept a WebSocket ({})", error.message()));
    }
    open_ = true;
    session_->opened(steady_now());
    read_next();
  }

  void read_next() {
    stream_.async_read(inbox_, [self = shared_from_this()](error_code error, std::size_t) {
      self->frame_read(error);
    });
  }

  void frame_read(error_code error) {
    if (error) {
      return end(error == asio::error::eof ? std::string{tr("it closed the connection")}
                                           : error.message());
    }
    if (session_ != nullptr) {
      session_->received({static_cast<const char*>(inbox_.data().data()), inbox_.size()},
                         steady_now());
    }
    inbox_.clear();
    read_next();
  }

  void write_next() {
    if (!open_ || writing_) {
      return;
    }
    if (!outbox_.empty()) {
      writing_ = true;
      stream_.async_write(asio::buffer(outbox_.front()),
                          [self = shared_from_this()](error_code error, std::size_t) {
                            self->frame_written(error);
                          });
    } else if (session_ == nullptr) {
      open_ = false;
      stream_.async_close(websocket::close_code::normal,
                          [self = shared_from_this()](error_code) { self->abandon(); });
    }
  }

  void frame_written(error_code error) {
    // A failed write is left for the read to report, after any last words from the server.
    if (!error) {
      writing_ = false;
      outbox_.pop_front();
      write_next();
    }
  }

  void end(std::string_view why) {
    Session* session = session_;
    abandon();
    if (session != nullptr) {
      session->closed(why, steady_now());
    }
  }

  asio::ip::basic_resolver<tcp, asio::io_context::executor_type> resolver_;
  std::weak_ptr<Connector> connector_;
  WebSocketStream stream_;
  Session* session_; // Null once nobody wants to hear more.
  Address address_;
  websocket::response_type answer_;
  boost::beast::flat_buffer inbox_;
  std::deque<std::string> outbox_;
  bool open_ = false;
  bool writing_ = false;
};

} // namespace

Millis steady_now() {
  return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

struct Network::Loop {
  asio::io_context context{1};
  asio::executor_work_guard<asio::io_context::executor_type> busy{context.get_executor()};
  ai::Advisers advisers = ai::advisers_in_the_background();
};

Network::Network() : loop_{std::make_unique<Loop>()} {}

Network::~Network() {
  loop_->busy.reset();
  loop_->context.run_for(goodbye_time);
}

void Network::poll() {
  loop_->context.poll();
}

void Network::wait(Millis longest) {
  loop_->context.run_one_for(longest);
  poll();
}

class Connection::WebSocketLink final : public Link {
public:
  explicit WebSocketLink(asio::io_context& context) : context_{context} {}

  void report_to(Session& session) { session_ = &session; }

  void open(const Address& address) override {
    if (attempt_) {
      attempt_->abandon();
    }
    attempt_ = std::make_shared<Attempt>(context_, *session_, address);
    attempt_->start();
  }

  void send(std::string frame) override {
    if (attempt_) {
      attempt_->send(std::move(frame));
    }
  }

  void close() override {
    if (const auto attempt = std::exchange(attempt_, nullptr)) {
      attempt->say_goodbye();
    }
  }

private:
  asio::io_context& context_;
  Session* session_ = nullptr;
  std::shared_ptr<Attempt> attempt_;
};

Connection::Connection(Network& network, SessionOptions options)
    : link_{std::make_unique<WebSocketLink>(network.loop_->context)} {
  if (!options.controls.advisers) {
    options.controls.advisers = network.loop_->advisers;
  }
  session_ = std::make_unique<Session>(*link_, std::move(options));
  link_->report_to(*session_);
}

Connection::~Connection() {
  link_->close();
}

} // namespace linefall::client
