#include "tuner/recipe_run.hpp"

#include "match/dealer.hpp"
#include "tuner/weights.hpp"

#include <fmt/format.h>

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace linefall::tuner {
namespace {

/// Changes when the lesson does, or one that it builds on, so that no stale result is used.
std::uint64_t fingerprint_of(const Recipe& recipe, std::size_t index) {
  const auto& [weights, after, course] = recipe[index];
  const ai::Stakes& stakes = course.stakes;
  const ai::AttackSources percents = stakes.preference.value_or(ai::AttackSources{});
  std::uint64_t fingerprint = after ? fingerprint_of(recipe, *after) : sizeof(ai::Network);
  const auto add = [&](auto... numbers) {
    ((fingerprint = sip_hash(fingerprint, 0, static_cast<std::uint64_t>(numbers))), ...);
  };
  add(course.goal, course.mode, course.pieces, course.sight, course.nodes_a_piece,
      std::bit_cast<std::uint32_t>(course.first_rate),
      std::bit_cast<std::uint32_t>(course.last_rate), course.wells, course.garbage_percent,
      course.seed);
  add(stakes.cancelled_row, stakes.attack, stakes.top_out, stakes.patience, stakes.row_of_height,
      percents.spins, percents.quads, percents.combos, percents.other);
  return fingerprint;
}

class Runner {
public:
  Runner(const Recipe& recipe, const RecipeRun& run) : recipe_{recipe}, run_{run} {
    for (std::size_t index = 0; index < recipe.size(); ++index) {
      states_.push_back(read_weights(file_of(index)) ? State::done : State::waiting);
    }
  }

  /// Takes lessons until none is waiting.
  void work() {
    std::unique_lock lock{mutex_};
    while (!problem_ && std::ranges::count(states_, State::waiting) > 0) {
      const auto index = next_lesson();
      if (!index) {
        changed_.wait(lock);
        continue;
      }
      states_[*index] = State::running;
      lock.unlock();
      const auto started = std::chrono::steady_clock::now();
      const Result<Progress> progress = teach(*index);
      const std::chrono::duration<double> took = std::chrono::steady_clock::now() - started;
      lock.lock();
      states_[*index] = State::done;
      if (!progress) {
        problem_ = progress.problem();
      } else if (run_.report) {
        run_.report(file_of(*index).stem().string(), *progress, took.count());
      }
      changed_.notify_all();
    }
  }

  std::optional<Problem> write_results() const {
    std::map<ai::Weights, std::size_t> last;
    for (std::size_t index = 0; index < recipe_.size(); ++index) {
      last[recipe_[index].weights] = index;
    }
    std::optional<Problem> problem = problem_;
    for (auto each = last.begin(); !problem && each != last.end(); ++each) {
      const auto network = read_weights(file_of(each->second));
      const auto name = fmt::format("{}.bin", ai::weights_names[index_of(each->first)]);
      problem = network ? write_weights(run_.out / name, **network) : network.problem();
    }
    return problem;
  }

private:
  enum class State : std::uint8_t { waiting, running, done };

  std::filesystem::path file_of(std::size_t index) const {
    return run_.work / fmt::format("{}-{:08x}.bin",
                                   ai::weights_names[index_of(recipe_[index].weights)],
                                   fingerprint_of(recipe_, index) >> 32U);
  }

  std::optional<std::size_t> next_lesson() const {
    for (std::size_t index = 0; index < recipe_.size(); ++index) {
      const auto after = recipe_[index].after;
      if (states_[index] == State::waiting && (!after || states_[*after] == State::done)) {
        return index;
      }
    }
    return std::nullopt;
  }

  Result<Progress> teach(std::size_t index) const {
    const Lesson& lesson = recipe_[index];
    Learner learner{ai::Dice{lesson.course.seed}};
    if (lesson.after) {
      const auto start = read_weights(file_of(*lesson.after));
      if (!start) {
        return start.problem();
      }
      learner = Learner{**start};
    }
    const auto network = std::make_unique<ai::Network>();
    Progress last;
    train(learner, *network, lesson.course, [&](const Progress& progress) { last = progress; });
    const auto problem = write_weights(file_of(index), *network);
    return problem ? Result<Progress>{*problem} : last;
  }

  const Recipe& recipe_;
  const RecipeRun& run_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<State> states_;
  std::optional<Problem> problem_;
};

} // namespace

std::optional<Problem> run_recipe(const Recipe& recipe, const RecipeRun& run) {
  Runner runner{recipe, run};
  std::vector<std::thread> threads(run.threads);
  for (std::thread& thread : threads) {
    thread = std::thread{[&] { runner.work(); }};
  }
  std::ranges::for_each(threads, &std::thread::join);
  return runner.write_results();
}

} // namespace linefall::tuner
