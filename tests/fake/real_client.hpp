// The programs' own Session in a fake World, with a clock of its own that may drift.
#pragma once

#include "fake/world.hpp"
#include "session/session.hpp"

namespace linefall::test {

/// A request in the protocol's JSON, with ' for ".
pb::ClientMessage request_of(std::string json);

class RealClient final : public Endpoint, private client::Link {
public:
  RealClient(World& world, const client::SessionOptions& options, const Route& by = {});

  client::Session& session() { return session_; }
  const client::Session& session() const { return session_; }
  const Game& game() const { return *session_.round()->own_game(); }
  bool playing() const;
  Millis now() const;

  RealClient& ask(const std::string& json);
  void command(const Command& command) { session_.command(command, now()); }

  void cut(Wire::Cut cut);

  /// Closes the program.
  void quit();

  /// The program dies, and its system closes the socket with no goodbye.
  void crash();
  bool has_quit() const { return quit_; }

  template <typename Kind> std::vector<Kind> heard() const {
    std::vector<Kind> found;
    for (const client::Notice& notice : notices_) {
      if (const auto* kind = std::get_if<Kind>(&notice)) {
        found.push_back(*kind);
      }
    }
    return found;
  }

  /// Millionths by which its clock runs fast. Set it before time passes.
  int drift = 0;

  /// The program does not run until then.
  Millis frozen_until{};

  /// Makes it a modified client: sees each message on its way out, and may change or drop it.
  std::function<bool(pb::ClientMessage&)> tamper;

  /// Takes the notices instead of heard(), each as soon as the frame that brought it is read.
  std::function<void(const client::Notice&)> listener;

  void opened() override;
  void received(const std::string& frame, Encoding encoding) override;
  void closed() override;
  void step() override;

private:
  void open(const Address& address) override;
  void send(std::string frame) override;
  void close() override;
  void collect();

  World& world_;
  Millis clock_offset_;
  client::Session session_;
  std::shared_ptr<Wire> wire_;
  std::deque<std::string> unread_;
  client::Notices notices_;
  bool quit_ = false;
};

client::SessionOptions person(const std::string& name);
client::SessionOptions bot(const std::string& name, double pieces_per_second);

} // namespace linefall::test
