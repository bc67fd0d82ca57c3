#include "game/play/sprint_tools.hpp"

#include "game/play/figures.hpp"
#include "game/render/wording.hpp"
#include "language/translate.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace linefall::game {
namespace {

constexpr Millis note_time = 2500ms;

Colour colour_of_lead(const std::optional<Millis>& behind) {
  return !behind ? theme::text : (*behind > 0ms ? theme::warning : theme::good);
}

} // namespace

std::optional<Millis> time_to_reach(const Course& course, std::int64_t lines) {
  Sample before;
  for (const Sample& sample : course) {
    if (sample.value >= lines && sample.value > before.value) {
      return before.time +
             (sample.time - before.time) * (lines - before.value) / (sample.value - before.value);
    }
    before = sample;
  }
  return std::nullopt;
}

std::string lead_text(Millis behind) {
  return fmt::format("{}{:.2f}", behind > 0ms ? "+" : "−",
                     static_cast<double>(std::abs(behind.count())) / 1000);
}

void SprintTools::notice(const Event& event, Millis now) {
  if (const auto verdict = finesse_.take(event, rules_)) {
    ++pieces_;
    keys_at_lock_ = finesse_.keys();
    if (verdict->better) {
      // Translators: a piece's letter, and the keys that would have placed it with fewer presses.
      better_keys_ =
          tr("Better for that {}: {}", letter_of(std::get<Locked>(event.what).placement.piece),
             coach::text_of(*verdict->better));
      fault_shown_ = {now, note_time};
    }
  }
  if (const auto* cleared = std::get_if<Cleared>(&event.what)) {
    const std::int64_t goal = rules_.line_goal.value_or(0);
    course_.push_back({event.at, std::min(course_.back().value + cleared->clear.lines, goal)});
    if (const int lines = lines_of_a_split * static_cast<int>(splits_.size() + 1);
        course_.back().value >= lines) {
      splits_.push_back({lines, time_to_reach(course_, lines).value_or(event.at), behind(lines)});
      split_shown_ = {now, note_time};
    }
  }
}

std::optional<Millis> SprintTools::behind(std::int64_t lines) const {
  const auto best = time_to_reach(best_, lines);
  const auto own = time_to_reach(course_, lines);
  return best && own ? std::optional{*own - *best} : std::nullopt;
}

double SprintTools::keys_a_piece() const {
  return static_cast<double>(keys_at_lock_) / std::max(pieces_, 1);
}

void SprintTools::add_to(Scene& scene, bool show_finesse, Millis now) const {
  const auto lag = behind(course_.back().value);
  const int faults = finesse_.faults();
  scene.figures = figures_for(rules_, scene.boards.front().view);
  scene.figures.resize(3);
  if (!best_.empty()) {
    // Translators: seconds behind or ahead of the player's best run.
    scene.figures.push_back({tr("TO BEST"), lag ? lead_text(*lag) : "–", colour_of_lead(lag)});
  }
  // Translators: pieces that took more key presses than they need.
  scene.figures.push_back(
      {tr("FAULTS"), std::to_string(faults), faults > 0 ? theme::warning : theme::text});
  scene.figures.push_back({tr("KEYS / PIECE"),
                           pieces_ > 0 ? fmt::format("{:.2f}", keys_a_piece()) : "–", theme::text,
                           // Translators: key presses per piece.
                           tr("KPP")});
  if (!splits_.empty() && !split_shown_.over(now)) {
    const Split& split = splits_.back();
    scene.notes.push_back({fmt::format("{}  {}{}", tr_n("{} line", "{} lines", split.lines),
                                       clock_text(split.time, 1),
                                       split.behind ? "  " + lead_text(*split.behind) : ""),
                           colour_of_lead(split.behind)});
  }
  if (show_finesse && !fault_shown_.over(now)) {
    scene.notes.push_back({better_keys_, theme::gold});
  }
}

} // namespace linefall::game
