#include "bot/contestant.hpp"

#include "clock/cpu_time.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::bot {
namespace {

constexpr std::string_view program_prefix = "tbp:";

/// An adviser whose every question is asked from within `around`, which waits for it or times it.
class Awaited final : public ai::Adviser {
public:
  using Around = std::function<void(const std::function<void()>& ask)>;

  Awaited(std::shared_ptr<ai::Adviser> adviser, Around around)
      : adviser_{std::move(adviser)}, around_{std::move(around)} {}

  void ask(const ai::Situation& situation, const Stack& stack) override {
    around_([&] { adviser_->ask(situation, stack); });
  }

  std::optional<ai::Advice> answer() override { return adviser_->answer(); }
  bool reconsiders() const override { return adviser_->reconsiders(); }

private:
  std::shared_ptr<ai::Adviser> adviser_;
  Around around_;
};

} // namespace

std::string PlayerChoice::name() const {
  return command.empty() ? ai::name_of({.player = player, .style = style})
                         : std::string{program_prefix} + command;
}

Result<PlayerChoice> parse_player(std::string_view text) {
  if (text.starts_with(program_prefix)) {
    const std::string_view command = trimmed(text.substr(program_prefix.size()));
    if (command.empty()) {
      return Problem{"tbp: needs the command that starts the bot, as in tbp:./my-bot"};
    }
    return PlayerChoice{.player = ai::Player::expert, .command = std::string{command}};
  }
  if (const auto named = ai::auto_player_named(text)) {
    return PlayerChoice{.player = named->player, .style = named->style};
  }
  return Problem{fmt::format("{} is not a player; choose tbp:COMMAND, {}", in_quotes(text),
                             ai::auto_player_choices())};
}

ai::AutoPlayer auto_player_of(const PlayerChoice& choice, const Thinking& thinking) {
  const bool is_a_level = choice.player != ai::Player::classic && choice.command.empty();
  ai::AutoPlayer auto_player{.player = choice.player,
                             .style = choice.style,
                             .pieces_per_second =
                                 is_a_level ? ai::usual_pace(choice.player) : common_pace,
                             .blindness = is_a_level ? thinking.blindness : ai::Blindness{}};
  if (thinking.nodes) {
    auto_player.budget = {.nodes = *thinking.nodes};
  } else if (thinking.think) {
    auto_player.budget = ai::Budget::of({*thinking.think, thread_cpu_time});
  }
  return auto_player;
}

tbp::ExternalBotOptions external_bot_options(const PlayerChoice& choice, const Thinking& thinking) {
  tbp::ExternalBotOptions options{.command = choice.command, .patience = thinking.patience};
  options.think = thinking.think.value_or(options.think);
  if (thinking.trace) {
    options.trace = [](std::string_view line) { fmt::print(stderr, "{}\n", line); };
  }
  return options;
}

Contestant::Contestant(const PlayerChoice& choice, const Thinking& thinking)
    : choice_{choice}, thinking_{thinking} {}

void Contestant::begin_game(std::optional<double> pieces_per_second, std::uint32_t temperament) {
  if (!choice_.command.empty() && (!external_bot_ || external_bot_->failure())) {
    cpu_time_ = cpu_time();
    external_bot_ = tbp::launch_external_bot(external_bot_options(choice_, thinking_));
  }
  const auto advisers = [this](const ai::AutoPlayer& auto_player) {
    if (external_bot_) {
      return std::make_shared<Awaited>(external_bot_, [this](const auto& ask) {
        ask();
        external_bot_->wait();
      });
    }
    return std::make_shared<Awaited>(ai::adviser_on_the_spot(auto_player), [this](const auto& ask) {
      const ai::Micros before = thread_cpu_time();
      ask();
      cpu_time_ += thread_cpu_time() - before;
    });
  };
  ai::AutoPlayer auto_player = auto_player_of(choice_, thinking_);
  auto_player.temperament = temperament;
  auto_player.pieces_per_second = pieces_per_second.value_or(auto_player.pieces_per_second);
  driver_ = pieces_per_second ? ai::Driver{auto_player, advisers}
                              : ai::Driver::instant(auto_player, advisers);
}

std::optional<Action> Contestant::next(const Game& game, const std::optional<ai::Rival>& rival) {
  return driver_->next(game, rival);
}

} // namespace linefall::bot
