#include "bot/tbp/serve.hpp"

#include "ai/adviser.hpp"
#include "bot/tbp/messages.hpp"
#include "bot/tbp/moves.hpp"
#include "wire/text.hpp"

#include <fmt/core.h>

#include <istream>
#include <ostream>

namespace linefall::bot::tbp {
namespace {

/// A frontend whose rules differ from ours may refuse the best move, and then tries the next.
constexpr std::size_t most_suggestions = 8;

class Service {
public:
  Service(const ai::Style& style, std::ostream& out)
      : adviser_{ai::adviser_on_the_spot(style)}, out_{out} {
    send({{"type", "info"},
          {"name", fmt::format("Linefall {}", ai::player_names[index_of(style.player)])},
          {"version", LINEFALL_VERSION},
          {"author", "The Linefall authors"},
          {"features", Json::array()}});
  }

  Outcome handle(const std::string& type, const Json& message) {
    if (type == "rules") {
      send({{"type", "ready"}});
    } else if (type == "start") {
      return start(message);
    } else if (type == "stop") {
      situation_.reset();
    } else if (situation_ && type == "suggest") {
      suggest();
    } else if (situation_ && type == "play") {
      const auto move = read_move(message.value("move", Json{}));
      return changed(move ? apply(*situation_, *move) : move.problem());
    } else if (situation_ && type == "new_piece") {
      return add_piece(message);
    }
    return std::nullopt;
  }

private:
  void send(const Json& message) { out_ << message.dump() << '\n' << std::flush; }

  Outcome start(const Json& message) {
    const auto situation = read_start(message);
    if (!situation) {
      return situation.problem();
    }
    situation_ = *situation;
    // The protocol promises no half turn, and tells of garbage only once it has entered.
    situation_->movement = {.spins = true};
    situation_->threat = ai::Threat::usual;
    usual_queue_ = situation_->queue.size();
    return changed(std::nullopt);
  }

  Outcome add_piece(const Json& message) {
    const auto piece = read_piece(message.value("piece", Json{}));
    if (!piece) {
      return piece.problem();
    }
    situation_->queue.push_back(*piece);
    if (situation_->bag) {
      situation_->bag->take(*piece);
    }
    return changed(std::nullopt);
  }

  /// Thinks ahead of `suggest` once the queue is as long as usual, which is when both `play` and
  /// `new_piece` have come, in either order.
  Outcome changed(Outcome problem) {
    advice_.reset();
    if (!problem && situation_->queue.size() == usual_queue_) {
      think();
    }
    return problem;
  }

  void think() {
    advice_.emplace();
    if (!situation_->queue.empty()) {
      adviser_->ask(*situation_, {});
      advice_ = adviser_->answer();
    }
  }

  void suggest() {
    usual_queue_ = situation_->queue.size();
    if (!advice_) {
      think();
    }
    Json moves = Json::array();
    for (const ai::Move& move : advice_->moves) {
      if (moves.size() < most_suggestions) {
        moves.push_back(to_json(move));
      }
    }
    send({{"type", "suggestion"},
          {"moves", moves},
          {"move_info", {{"nodes", advice_->nodes}, {"depth", advice_->line.size()}}}});
  }

  std::shared_ptr<ai::Adviser> adviser_;
  std::ostream& out_;
  std::optional<ai::Situation> situation_;
  std::optional<ai::Advice> advice_;
  std::size_t usual_queue_ = 0;
};

} // namespace

Outcome serve(const ai::Style& style, std::istream& in, std::ostream& out) {
  Service service{style, out};
  std::string line;
  for (int number = 1; std::getline(in, line); ++number) {
    if (trimmed(line).empty()) {
      continue;
    }
    const auto message = parse_message(line);
    if (!message) {
      return Problem{fmt::format("line {}: {}", number, message.why())};
    }
    const std::string type = text_at(*message, "type");
    if (type == "quit") {
      break;
    }
    if (const Outcome problem = service.handle(type, *message)) {
      return Problem{fmt::format("line {}, {}: {}", number, type, problem->why)};
    }
  }
  return std::nullopt;
}

} // namespace linefall::bot::tbp
