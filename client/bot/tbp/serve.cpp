#include "bot/tbp/serve.hpp"

#include "ai/adviser.hpp"
#include "ai/play/observer.hpp"
#include "bot/tbp/extension.hpp"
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
  Service(const ai::AutoPlayer& auto_player, std::ostream& out)
      : adviser_{ai::adviser_on_the_spot(auto_player)}, out_{out} {
    send({{"type", "info"},
          {"name", fmt::format("Linefall {}", ai::name_of(auto_player))},
          {"version", LINEFALL_VERSION},
          {"author", "The Linefall authors"},
          {"features", Json::array({extension_name})}});
  }

  Outcome handle(const std::string& type, const Json& message) {
    if (type == "rules") {
      return agree(message);
    } else if (type == "start") {
      return start(message);
    } else if (type == "stop") {
      situation_.reset();
    } else if (situation_ && type == "suggest") {
      suggest();
    } else if (situation_ && type == "play") {
      const auto move = read_move(message.value("move", Json{}));
      const Outcome problem = move ? apply(*situation_, *move) : move.problem();
      return changed(problem ? problem : read_battle(message));
    } else if (situation_ && type == "new_piece") {
      return add_piece(message);
    }
    return std::nullopt;
  }

private:
  void send(const Json& message) { out_ << message.dump() << '\n' << std::flush; }

  Outcome agree(const Json& message) {
    rules_.reset();
    if (message.contains(extension_name)) {
      const auto rules = read_rules_extension(message[extension_name]);
      if (!rules) {
        send({{"type", "error"}, {"reason", "unsupported_rules"}});
        return rules.problem();
      }
      rules_ = *rules;
    }
    send({{"type", "ready"}});
    return std::nullopt;
  }

  Outcome read_battle(const Json& message) {
    return message.contains(extension_name)
               ? read_battle_extension(message[extension_name], *situation_)
               : std::nullopt;
  }

  void play_by(const Rules& rules) {
    situation_->rules = rules;
    situation_->movement = ai::movement_at(rules, rules.start_level);
    situation_->hold_exists = rules.hold;
    situation_->hold = rules.hold ? situation_->hold : std::nullopt;
    if (!has_attacks(rules)) {
      situation_->goal =
          rules.time_goal && !goes_by_time(rules) ? ai::Goal::score : ai::Goal::survive;
    }
  }

  Outcome start(const Json& message) {
    const auto situation = read_start(message);
    if (!situation) {
      return situation.problem();
    }
    situation_ = *situation;
    // The standard protocol promises no half turn, and tells of garbage only once it has entered.
    situation_->movement = {.spins = Spins::t_only};
    situation_->threat = ai::Threat::usual;
    usual_queue_ = situation_->queue.size();
    if (rules_) {
      play_by(*rules_);
    }
    return changed(read_battle(message));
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
  std::optional<Rules> rules_; // If the frontend has told them.
  std::optional<ai::Situation> situation_;
  std::optional<ai::Advice> advice_;
  std::size_t usual_queue_ = 0;
};

} // namespace

Outcome serve(const ai::AutoPlayer& auto_player, std::istream& in, std::ostream& out) {
  Service service{auto_player, out};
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
