#include "bot/tbp/external_bot.hpp"

#include "bot/tbp/child.hpp"
#include "bot/tbp/cpu_budget.hpp"
#include "bot/tbp/extension.hpp"
#include "bot/tbp/messages.hpp"
#include "bot/tbp/moves.hpp"
#include "wire/text.hpp"

#include <fmt/core.h>

namespace linefall::bot::tbp {
namespace {

/// A bot may have nothing to suggest just after a start. It is asked again after each pause.
constexpr int most_empty_suggestions = 10;
constexpr Millis pause_after_empty = 20ms;

constexpr Millis time_to_quit = 200ms;
constexpr int lines_a_poll = 100;
constexpr std::size_t most_moves_read = 200;
constexpr std::size_t longest_last_words = 160;

/// The pieces that `now` adds to the queue, if that is all that the bot does not know of it.
std::optional<std::span<const Piece>> news_in(const ai::Situation& now,
                                              const ai::Situation& known) {
  const bool same = now.grid == known.grid && now.hold == known.hold &&
                    now.streak.combo == known.streak.combo &&
                    now.streak.back_to_back == known.streak.back_to_back && now.hold_exists &&
                    std::ranges::mismatch(known.queue, now.queue).in1 == known.queue.end();
  return same ? std::optional{std::span{now.queue}.subspan(known.queue.size())} : std::nullopt;
}

class Frontend final : public ExternalBot {
public:
  explicit Frontend(const ExternalBotOptions& options) : options_{options}, budget_{options.think} {
    auto child = Child::launch(options.command, [this](std::string_view line) {
      trace("! ", line);
      last_words_ = trimmed(line).empty() ? last_words_ : shortened(line, longest_last_words);
    });
    if (child) {
      child_ = std::move(*child);
      enter(Stage::greeting);
    } else {
      failure_ = "could not be started: " + child.why();
    }
  }

  ~Frontend() override {
    if (child_) {
      child_->thaw();
      send({{"type", "quit"}});
      for (Millis waited{}; waited < time_to_quit && !child_->ending(); waited += 1ms) {
        child_->wait(child_->read_line() ? 0ms : 1ms);
      }
    }
  }

  void ask(const ai::Situation& situation, const Stack& stack) override {
    question_ = {situation, stack};
    advice_.reset();
  }

  std::optional<ai::Advice> answer() override {
    poll();
    return std::exchange(advice_, std::nullopt);
  }

  void poll() override {
    for (int count = 0; child_ && count < lines_a_poll; ++count) {
      const auto line = child_->read_line();
      if (!line) {
        break;
      }
      hear(*line);
    }
    if (const auto ending = child_ ? child_->ending() : std::nullopt) {
      fail(last_words_.empty() ? *ending : *ending + ", after saying: " + last_words_);
    }
    if (child_) {
      proceed();
    }
  }

  void wait() override {
    for (poll(); child_ && !advice_ && (question_ || stage_ != Stage::resting); poll()) {
      child_->wait(1ms);
    }
  }

  const std::optional<std::string>& failure() const override { return failure_; }
  std::string name() const override { return name_; }
  ai::Micros cpu_time() const override { return budget_.used(); }

private:
  enum class Stage : std::uint8_t { greeting, introduced, agreeing, resting, thinking, suggesting };

  struct Question {
    ai::Situation situation;
    Stack stack;
  };

  void trace(std::string_view mark, std::string_view line) const {
    if (options_.trace) {
      options_.trace(std::string{mark} + printable(line));
    }
  }

  void send(const Json& message) {
    const std::string line = message.dump();
    trace("> ", line);
    child_->write_line(line);
  }

  void enter(Stage stage) {
    stage_ = stage;
    since_ = options_.clock();
  }

  void fail(const std::string& why) {
    failure_ = printable(why);
    child_.reset();
  }

  /// Without the system's figures, all the time that it is not frozen counts.
  ProcessTree tree() const {
    const auto awake = options_.clock() - thawed_at_;
    return child_->tree().value_or(ProcessTree{.cpu_time = budget_.used() + awake, .busy = true});
  }

  void proceed() {
    const auto waited = options_.clock() - since_;
    if (question_ && (stage_ == Stage::introduced ||
                      (stage_ == Stage::resting && question_->situation.rules != rules_))) {
      stop();
      rules_ = question_->situation.rules;
      send({{"type", "rules"},
            {"randomizer", question_->situation.bag ? "seven_bag" : "uniform"},
            {extension_name, rules_extension(rules_)}});
      enter(Stage::agreeing);
    } else if ((stage_ == Stage::resting || stage_ == Stage::thinking) && question_) {
      pose(*std::exchange(question_, std::nullopt));
    } else if (stage_ == Stage::thinking) {
      if (empty_suggestions_ > 0
              ? waited >= pause_after_empty
              : budget_.is_over(tree()) || waited >= options_.patience + options_.think) {
        send({{"type", "suggest"}});
        enter(Stage::suggesting);
      }
    } else if (stage_ != Stage::resting && stage_ != Stage::introduced &&
               waited >= options_.patience) {
      const char* awaited =
          stage_ == Stage::greeting ? "info" : (stage_ == Stage::agreeing ? "ready" : "suggestion");
      fail(fmt::format("sent no {} within {} ms", awaited, options_.patience.count()));
    }
  }

  /// Ends the game that the bot has in mind, if it has one.
  void stop() {
    child_->thaw();
    chosen_.reset();
    if (std::exchange(posed_, std::nullopt)) {
      send({{"type", "stop"}});
    }
  }

  /// The bot keeps its search only if the board is just what its own last move led to.
  void pose(const Question& question) {
    child_->thaw();
    thawed_at_ = options_.clock();
    const auto move = std::exchange(chosen_, std::nullopt);
    const auto news =
        move && !apply(*posed_, *move) ? news_in(question.situation, *posed_) : std::nullopt;
    if (news) {
      // Before `play`, since some bots take in new pieces only then.
      for (const Piece piece : *news) {
        send({{"type", "new_piece"}, {"piece", to_json(piece)}});
      }
    }
    Json message = news ? Json{{"type", "play"}, {"move", to_json(*move)}}
                        : start_message(question.situation, question.stack);
    message[extension_name] = battle_extension(question.situation);
    if (!news) {
      stop();
    }
    send(message);
    posed_ = question.situation;
    empty_suggestions_ = 0;
    enter(Stage::thinking);
  }

  void hear(const std::string& line) {
    trace("< ", line);
    if (trimmed(line).empty()) {
      return;
    }
    const auto message = parse_message(line);
    if (!message) {
      return fail("printed rubbish: " + message.why());
    }
    const std::string type = text_at(*message, "type");
    if (type == "error") {
      fail("cannot play: " + in_quotes(text_at(*message, "reason")));
    } else if (type == "info" && stage_ == Stage::greeting) {
      name_ = text_at(*message, "name");
      enter(Stage::introduced);
    } else if (type == "ready" && stage_ == Stage::agreeing) {
      budget_.open(child_->tree().value_or(ProcessTree{}));
      enter(Stage::resting);
    } else if (type == "suggestion" && stage_ == Stage::suggesting) {
      weigh(message->value("moves", Json{}));
    }
  }

  void weigh(const Json& listed) {
    if (!listed.is_array()) {
      return fail("sent a suggestion with no list of moves");
    }
    if (question_) {
      return enter(Stage::thinking); // The board has changed meanwhile.
    }
    if (listed.empty()) {
      return ++empty_suggestions_ < most_empty_suggestions ? enter(Stage::thinking)
                                                           : fail("has no move to suggest");
    }
    child_->freeze();
    budget_.close_move(tree());
    std::vector<ai::Move> moves;
    for (std::size_t index = 0; index < std::min(listed.size(), most_moves_read); ++index) {
      if (const auto move = read_move(listed[index])) {
        moves.push_back(*move);
      }
    }
    const auto legal = moves.empty() ? read_move(listed.front()) : first_legal(*posed_, moves);
    if (!legal) {
      return fail("named an illegal move: " + legal.why());
    }
    chosen_ = *legal;
    advice_ = {.moves = {*legal}};
    enter(Stage::resting);
  }

  ExternalBotOptions options_;
  CpuBudget budget_;
  std::string name_;
  std::string last_words_;
  std::optional<std::string> failure_;
  std::unique_ptr<Child> child_;

  Stage stage_ = Stage::greeting;
  Millis since_{};
  Millis thawed_at_{};
  std::optional<Question> question_; // Not yet put to the bot.
  Rules rules_;                      // As the bot was last told.
  std::optional<ai::Situation> posed_;
  std::optional<ai::Move> chosen_;
  std::optional<ai::Advice> advice_;
  int empty_suggestions_ = 0;
};

} // namespace

std::shared_ptr<ExternalBot> launch_external_bot(const ExternalBotOptions& options) {
  return std::make_shared<Frontend>(options);
}

} // namespace linefall::bot::tbp
