#include "browser/local_server.hpp"

#include "browser/page.hpp"
#include "language/catalogue.hpp"

LINEFALL_IMPORT("randomWord") std::uint32_t random_word();
LINEFALL_IMPORT("dateNow") double date_now();

namespace linefall::browser {
namespace {

server::Services services_with(ai::Advisers advisers) {
  return {.limits = {.force_solo_games = false},
          .random = [] { return (std::uint64_t{random_word()} << 32U) | random_word(); },
          .date = [] { return time_of(date_now()); },
          .advisers = std::move(advisers)};
}

/// The lobby's end of the connection.
struct Downlink final : server::Link {
  void send(std::string_view frame, Encoding /*encoding*/) override { frames.emplace_back(frame); }
  void close() override { closed = true; }
  std::size_t backlog() const override { return 0; }

  std::vector<std::string> frames;
  bool closed = false;
};

} // namespace

class LocalServer::Client final : public client::Link {
public:
  Client(std::shared_ptr<LocalServer> server, client::SessionOptions options)
      : server_{std::move(server)}, session_{*this, std::move(options)} {}
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() override { close(); }

  client::Session& session() { return session_; }

  void open(const Address& /*address*/) override {
    disconnect(server::Disconnect::dropped);
    opening_ = true;
  }
  void send(std::string frame) override { frames_.push_back(std::move(frame)); }
  void close() override { disconnect(server::Disconnect::goodbye); }

  void deliver(Millis now) {
    if (std::exchange(opening_, false)) {
      server_->lobby_.connect(downlink_.emplace(), "127.0.0.1", now);
      session_.opened(now);
    }
    while (downlink_ && !(frames_.empty() && downlink_->frames.empty())) {
      for (const std::string& frame : std::exchange(frames_, {})) {
        const InEnglish english;
        server_->lobby_.receive(*downlink_, frame, Encoding::binary, now);
      }
      for (const std::string& frame : std::exchange(downlink_->frames, {})) {
        session_.received(frame, now);
      }
    }
    if (downlink_ && downlink_->closed) {
      downlink_.reset();
      session_.closed("it closed the connection", now);
    }
  }

private:
  void disconnect(server::Disconnect how) {
    if (downlink_) {
      server_->lobby_.disconnect(*downlink_, how, server_->now_);
    }
    downlink_.reset();
    frames_.clear();
  }

  std::shared_ptr<LocalServer> server_;
  std::optional<Downlink> downlink_;
  std::vector<std::string> frames_;
  bool opening_ = false;
  client::Session session_;
};

LocalServer::LocalServer(ai::Advisers advisers) : lobby_{services_with(std::move(advisers))} {}

std::shared_ptr<client::Session> LocalServer::dial(client::SessionOptions options) {
  const auto client = std::make_shared<Client>(shared_from_this(), std::move(options));
  client_ = client;
  return {client, &client->session()};
}

void LocalServer::run(Millis now) {
  now_ = std::max(now, now_);
  if (now_ >= tick_at_) {
    tick_at_ = std::max(tick_at_ + server::tick_interval, now_);
    const InEnglish english;
    lobby_.tick(now_);
  }
  if (const auto client = client_.lock()) {
    client->deliver(now_);
  }
}

} // namespace linefall::browser
