#include "game/settings/records.hpp"

#include "game/render/wording.hpp"
#include "language/translate.hpp"
#include "match/placings.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::game {
namespace {

constexpr int records_version = 1;

std::optional<std::vector<std::int64_t>> counts_in(const Entry& entry) {
  constexpr double largest = 1e15;
  std::vector<std::int64_t> counts;
  for (const Value& value : entry.values) {
    const auto* number = std::get_if<double>(&value);
    if (number == nullptr || std::isnan(*number) || *number < 0 || *number > largest) {
      return std::nullopt;
    }
    counts.push_back(static_cast<std::int64_t>(*number));
  }
  return counts;
}

bool read_record_entry(const Entry& entry, Records& records) {
  const auto mode = mode_from_name(entry.key.substr(0, entry.key.find('.')));
  const auto counts = counts_in(entry);
  if (mode && counts && entry.key.ends_with(".best") && !entry.list) {
    records[*mode].value = counts->front();
    return true;
  }
  if (!mode || !counts || !entry.key.ends_with(".course") || !records.contains(*mode)) {
    return false;
  }
  for (std::size_t at = 0; at + 1 < counts->size(); at += 2) {
    records[*mode].course.push_back({Millis{(*counts)[at]}, (*counts)[at + 1]});
  }
  return true;
}

} // namespace

std::int64_t progress_of(const Rules& rules, const Stats& stats) {
  return has_attacks(rules) ? stats.attack : race_progress(rules, stats);
}

bool beats(const Records& records, Mode mode, std::int64_t value) {
  const auto best = records.find(mode);
  if (best == records.end()) {
    return value > 0;
  }
  return goes_by_time(rules_for(mode)) ? value < best->second.value : value > best->second.value;
}

std::string record_text(Mode mode, std::int64_t value) {
  return goes_by_time(rules_for(mode)) ? clock_text(Millis{value}, 3) : grouped(value);
}

Records read_records(std::string_view text, std::vector<Mistake>& mistakes) {
  const Document document = parse_document(text, records_version);
  mistakes = document.mistakes;
  Records records;
  for (const Entry& entry : document.entries) {
    if (!read_record_entry(entry, records)) {
      mistakes.push_back({entry.line, tr("{} is not a record", printable(entry.key))});
    }
  }
  return records;
}

std::string records_text(const Records& records) {
  std::string text = fmt::format("# Best games: milliseconds for a race, and otherwise points.\n"
                                 "# A course is pairs of a time and the progress by then.\n"
                                 "version = {}\n",
                                 records_version);
  for (const auto& [mode, record] : records) {
    std::vector<std::int64_t> pairs;
    for (const Sample& sample : record.course) {
      pairs.insert(pairs.end(), {sample.time.count(), sample.value});
    }
    text += fmt::format("\n[{}]\nbest = {}\ncourse = [{}]\n", name_of(mode), record.value,
                        fmt::join(pairs, ", "));
  }
  return text;
}

} // namespace linefall::game
