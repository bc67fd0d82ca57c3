#include "game/settings/progress.hpp"

#include "language/translate.hpp"
#include "wire/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace linefall::game {
namespace {

constexpr int progress_version = 1;

std::optional<std::int64_t> whole_in(const Value& value, double most) {
  const auto* number = std::get_if<double>(&value);
  return number != nullptr && *number >= 0 && *number <= most
             ? std::optional{static_cast<std::int64_t>(*number)}
             : std::nullopt;
}

std::optional<int> count_in(const Value& value) {
  return whole_in(value, 1e9);
}

bool read_drill_counts(const std::vector<Value>& values, Progress& progress) {
  for (std::size_t at = 0; at + 3 <= values.size(); at += 3) {
    const auto* name = std::get_if<std::string>(&values[at]);
    const auto done = count_in(values[at + 1]);
    const auto tried = count_in(values[at + 2]);
    if (name == nullptr || !done || !tried) {
      return false;
    }
    progress.drills[*name] = {*done, *tried};
  }
  return values.size() % 3 == 0;
}

bool read_runs(const std::vector<Value>& values, Mode mode, Progress& progress) {
  for (std::size_t at = 0; at + 5 <= values.size(); at += 5) {
    const auto date = whole_in(values[at], 1e13);
    const auto time = count_in(values[at + 1]);
    const auto pieces = count_in(values[at + 2]);
    const auto keys = count_in(values[at + 3]);
    const auto faults = count_in(values[at + 4]);
    if (!date || !time || !pieces || !keys || !faults) {
      return false;
    }
    progress.add(mode, {Millis{*date}, Millis{*time}, *pieces, *keys, *faults});
  }
  return values.size() % 5 == 0;
}

bool read_sparring(const Entry& entry, Sparring& sparring) {
  const auto* text = entry.single<std::string>();
  const auto* number = entry.single<double>();
  const auto* flag = entry.single<bool>();
  const std::string word = text != nullptr ? case_folded(trimmed(*text)) : "";
  const auto bot = ai::auto_player_named(word);
  const auto mode = mode_from_name(word);
  const auto between = [&](double least, double most) {
    return number != nullptr && *number >= least && *number <= most;
  };
  if (entry.key == "sparring.bot" && bot) {
    sparring.bot.player = bot->player;
    sparring.bot.style = bot->style;
  } else if (entry.key == "sparring.pace" && between(ai::slowest_pace, ai::fastest_pace)) {
    sparring.bot.pieces_per_second = *number;
  } else if (entry.key == "sparring.mode" && mode && has_attacks(rules_for(*mode))) {
    sparring.mode = *mode;
  } else if (entry.key == "sparring.first_to" && between(1, Sparring::longest)) {
    sparring.first_to = static_cast<int>(*number);
  } else if (entry.key == "sparring.follows" && flag != nullptr) {
    sparring.follows = *flag;
  } else {
    return false;
  }
  return true;
}

bool read_progress_entry(const Entry& entry, Progress& progress) {
  constexpr std::string_view sprints = "sprints.";
  if (entry.key.starts_with(sprints)) {
    const auto mode = mode_from_name(entry.key.substr(sprints.size()));
    return mode && read_runs(entry.values, *mode, progress);
  }
  return entry.key == "drills.counts" ? read_drill_counts(entry.values, progress)
                                      : read_sparring(entry, progress.sparring);
}

} // namespace

void Progress::add(Mode mode, const SprintRun& run) {
  std::vector<SprintRun>& runs = sprints[mode];
  if (const auto place = std::ranges::lower_bound(runs, run);
      place == runs.end() || *place != run) {
    runs.insert(place, run);
  }
  if (runs.size() > most_runs) {
    runs.erase(runs.begin());
  }
}

void Progress::merge(const Progress& other) {
  for (const auto& [name, count] : other.drills) {
    drills[name] = std::max(drills[name], count);
  }
  for (const auto& [mode, runs] : other.sprints) {
    for (const SprintRun& run : runs) {
      add(mode, run);
    }
  }
}

Progress read_progress(std::string_view text, std::vector<Mistake>& mistakes) {
  const Document document = parse_document(text, progress_version);
  mistakes = document.mistakes;
  Progress progress;
  for (const Entry& entry : document.entries) {
    if (!read_progress_entry(entry, progress)) {
      mistakes.push_back(
          {entry.line, tr("{} is unknown, or has a wrong value", printable(entry.key))});
    }
  }
  return progress;
}

std::string progress_text(const Progress& progress) {
  const Sparring& sparring = progress.sparring;
  std::string text = fmt::format(
      "version = {}\n\n[sparring]\nbot = \"{}\"\npace = {}\nmode = \"{}\"\nfirst_to = {}\n"
      "follows = {}\n\n[drills]\n# A name, its successes and its attempts.\ncounts = [\n",
      progress_version, ai::name_of(sparring.bot), sparring.bot.pieces_per_second,
      name_of(sparring.mode), sparring.first_to, sparring.follows);
  for (const auto& [name, count] : progress.drills) {
    text += fmt::format("  {}, {}, {},\n", json_quoted(name), count.done, count.tried);
  }
  text += "]\n\n[sprints]\n# A run's date and time in milliseconds, its pieces, keys and faults.\n";
  for (const auto& [mode, runs] : progress.sprints) {
    text += fmt::format("{} = [\n", name_of(mode));
    for (const SprintRun& run : runs) {
      text += fmt::format("  {}, {}, {}, {}, {},\n", run.date.count(), run.time.count(), run.pieces,
                          run.keys, run.faults);
    }
    text += "]\n";
  }
  return text;
}

} // namespace linefall::game
