#include "cli/watch.hpp"

#include "cli/commentary.hpp"
#include "cli/picture.hpp"
#include "session/network.hpp"
#include "wire/text.hpp"

#include <fmt/core.h>

namespace linefall::cli {
namespace {

constexpr Millis frame_interval = 40ms;
constexpr std::size_t kept_commentary = 200;

class Spectator {
public:
  Spectator(client::Session& session, const WatchOptions& options)
      : session_{session}, options_{options} {}

  bool done() const { return options_.matches && seen_ >= *options_.matches; }

  Outcome step(Millis now) {
    session_.update(now);
    for (const client::Notice& notice : session_.take_notices()) {
      if (const auto* error = std::get_if<pb::Error>(&notice);
          error != nullptr && error->request() == "join") {
        return Problem{
            fmt::format("cannot watch {}: {}", in_quotes(options_.room), error->message())};
      }
      if (const auto* left = std::get_if<pb::Left>(&notice)) {
        return Problem{left->reason()};
      }
      if (!done()) {
        take(notice);
      }
    }
    if (session_.status() == client::Status::failed && !done()) {
      return Problem{session_.failure()};
    }
    if (live_ && session_.room() && now >= drawn_at_ + frame_interval) {
      drawn_at_ = now;
      screen_.show(draw_room(session_, followed_, commentary_, terminal_size(), now));
    }
    return std::nullopt;
  }

  /// Leaves the last result where it can be read once the live picture is gone.
  void finish() {
    screen_.close();
    if (live_ && last_result_) {
      std::ranges::for_each(result_table(*last_result_), print_line);
    }
  }

private:
  void take(const client::Notice& notice) {
    if (const auto* result = std::get_if<pb::RoundEnded>(&notice);
        result != nullptr && !result->aborted()) {
      ++seen_;
      last_result_ = *result;
      if (options_.format == Format::json) {
        print_line(result_json(*result));
      }
    } else if (std::holds_alternative<client::RoundStarted>(notice)) {
      follow();
    }
    if (options_.format == Format::text) {
      for (std::string& line : comment_on(notice, session_)) {
        add_line(std::move(line));
      }
    }
  }

  void add_line(std::string line) {
    if (!commentary_.empty() && line.starts_with("Round") && line == commentary_.back()) {
      return;
    }
    if (!live_) {
      print_line(line);
    }
    commentary_.erase(commentary_.begin(),
                      commentary_.begin() + (commentary_.size() >= kept_commentary ? 1 : 0));
    commentary_.push_back(std::move(line));
  }

  void follow() {
    if (options_.follow.empty() || session_.round() == nullptr) {
      return;
    }
    for (const client::Entrant& entrant : session_.round()->entrants()) {
      if (case_folded(entrant.name) == case_folded(options_.follow)) {
        followed_ = entrant.id;
        pb::ClientMessage request;
        request.mutable_follow()->set_player_id(to_wire(followed_));
        session_.request(request);
      }
    }
  }

  client::Session& session_;
  const WatchOptions& options_;
  bool live_ = options_.format == Format::text && is_terminal(stdout);
  FullScreen screen_;
  Millis drawn_at_{};
  PlayerId followed_{};
  std::vector<std::string> commentary_;
  std::optional<pb::RoundEnded> last_result_;
  int seen_ = 0;
};

} // namespace

Outcome watch(const WatchOptions& options) {
  catch_interrupts();
  client::Network network;
  client::Connection connection{network,
                                {.address = options.server,
                                 .name = "Viewer",
                                 .kind = pb::CLIENT_KIND_VIEWER,
                                 .server_password = options.server_password.empty()
                                                        ? options.password
                                                        : options.server_password}};
  pb::ClientMessage join;
  join.mutable_join()->set_room(options.room);
  join.mutable_join()->set_password(options.password);
  connection.session().request(join);

  Spectator spectator{connection.session(), options};
  Outcome problem;
  while (!problem && !spectator.done() && !interrupted()) {
    problem = spectator.step(client::steady_now());
    network.wait(frame_interval / 2);
  }
  spectator.finish();
  return problem;
}

} // namespace linefall::cli
