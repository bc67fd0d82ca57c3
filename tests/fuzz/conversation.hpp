// Clients talk to a real lobby. Whatever they say, every frame back must parse, and every replay
// must verify.
//
// Bringing a lobby to a round costs far more than one frame does. So an input is one frame, and a
// hundred inputs go on in one conversation, which begins with some lines of a script. A finding may
// need them all, so they are kept in the file `last-conversation-NUMBER`, by the process's number.
// With LINEFALL_WHOLE set, an input is such a file.
#pragma once

#include "fuzz/fuzz.hpp"
#include "fuzz/scripts.hpp"
#include "simulation/audit.hpp"

#include <nlohmann/json.hpp>
#include <unistd.h>

namespace linefall::test {

/// After losing its connection it dials again, and resumes if it can.
class Talker final : public Endpoint {
public:
  explicit Talker(World& world) : world_{world} {}

  void say(std::string_view frame, Encoding encoding) {
    if (!wire_) {
      wire_ = world_.connect(*this);
      if (pb::ClientMessage resume; !token_.empty()) {
        resume.mutable_hello()->set_protocol_version(protocol_version);
        resume.mutable_hello()->set_resume_token(token_);
        wire_->send_up(encode(resume, encoding), encoding);
      }
    }
    wire_->send_up(std::string{frame}, encoding);
  }

  void drop() {
    if (const auto wire = std::exchange(wire_, nullptr)) {
      wire->hang_up(server::Disconnect::dropped);
    }
  }

  void opened() override {}
  void closed() override { wire_.reset(); }

  /// Reading JSON into messages would take most of the time, so mostly its syntax is checked.
  void received(const std::string& frame, Encoding encoding) override {
    constexpr std::size_t frames_for_a_full_check = 16;
    if (encoding == Encoding::json && !token_.empty() &&
        frames_down % frames_for_a_full_check != 0) {
      return require(nlohmann::json::accept(frame));
    }
    const auto decoded = decode_server_frame(frame, encoding);
    require(static_cast<bool>(decoded));
    for (const pb::ServerMessage& message : decoded->messages()) {
      token_ = message.has_welcome() ? message.welcome().resume_token() : token_;
    }
  }

private:
  World& world_;
  std::shared_ptr<Wire> wire_;
  std::string token_;
};

class Conversation {
public:
  explicit Conversation(Encoding encoding) : encoding_{encoding} {}

  /// The first byte says who sends the rest, and how much time passes first.
  void say(std::string_view frame) {
    constexpr unsigned hangs_up = 0x8C;
    constexpr auto pauses = std::to_array<Millis>({0ms, 200ms, 600ms, 3s});
    const unsigned lead = frame.empty() ? 0 : static_cast<unsigned char>(frame[0]);
    for (const Millis until = world_.now() + pauses[lead >> 4U & 3U]; world_.now() < until;) {
      world_.leap(200ms);
    }
    Talker& talker = *talkers_[lead & 3U];
    if ((lead & hangs_up) == hangs_up) {
      talker.drop();
    } else if (!frame.empty()) {
      talker.say(frame.substr(1), encoding_);
    }
    world_.leap(server::tick_interval);
    for (; audited_ < world_.finished().size(); ++audited_) {
      const Finished& round = world_.finished()[audited_];
      require(round.result.aborted() || !audit_replay(round.match));
    }
  }

private:
  Encoding encoding_;
  World world_;
  /// The scripts leave the last one silent, so that it has its hello still to say.
  std::array<Talker*, 4> talkers_{&world_.add<Talker>(), &world_.add<Talker>(),
                                  &world_.add<Talker>(), &world_.add<Talker>()};
  std::size_t audited_ = 0;
};

/// One conversation after another, each with its record.
class Conversations {
public:
  explicit Conversations(Encoding encoding) : encoding_{encoding} {}
  ~Conversations() { std::filesystem::remove(path_); } // A finding never gets here.

  void say(std::string_view frame) {
    constexpr int inputs_in_a_conversation = 100;
    if (inputs_++ % inputs_in_a_conversation == 0) {
      begin_next();
    }
    record_and_say(frame);
  }

private:
  void begin_next() {
    current_.emplace(encoding_);
    record_ = std::ofstream{path_, std::ios::binary};
    const std::vector<std::string>& script = scripts_[dice_.word() % scripts_.size()];
    std::for_each_n(script.begin(), dice_.between(3, static_cast<int>(script.size())),
                    std::bind_front(&Conversations::record_and_say, this));
  }

  void record_and_say(std::string_view frame) {
    record_ << (record_.tellp() > 0 ? frame_gap : "") << frame << std::flush;
    current_->say(frame);
  }

  Encoding encoding_;
  std::vector<std::vector<std::string>> scripts_ = scripts(encoding_);
  std::filesystem::path path_ = "last-conversation-" + std::to_string(getpid());
  std::ofstream record_;
  std::optional<Conversation> current_;
  Dice dice_{1};
  std::int64_t inputs_ = 0;
};

inline std::vector<std::string> lines_of_scripts(Encoding encoding) {
  std::vector<std::string> lines;
  for (const std::vector<std::string>& script : scripts(encoding)) {
    lines.insert(lines.end(), script.begin(), script.end());
  }
  return lines;
}

inline void converse(std::string_view input, Encoding encoding) {
  if (std::getenv("LINEFALL_WHOLE") != nullptr) {
    Conversation whole{encoding};
    std::ranges::for_each(frames_of(input), std::bind_front(&Conversation::say, &whole));
  } else if (!input.empty()) {
    static Conversations conversations{encoding};
    conversations.say(frames_of(input).front());
  }
}

} // namespace linefall::test
