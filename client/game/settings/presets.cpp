#include "game/settings/presets.hpp"

#include "language/translate.hpp"
#include "storage/files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace linefall::game {
namespace {

constexpr int presets_version = 1;

} // namespace

ReadPresets read_presets(std::string_view text, const std::string& name) {
  Document document = parse_document(text, presets_version);
  ReadPresets read;
  for (const Entry& entry : document.entries) {
    for (const Value& value : entry.values) {
      const auto* link = entry.key == "presets" ? std::get_if<std::string>(&value) : nullptr;
      auto preset = link != nullptr ? parse_preset(*link)
                                    : Problem{std::string{tr("this is not the list of presets")}};
      if (!preset) {
        document.mistakes.push_back({entry.line, preset.why()});
      } else if (read.presets.size() == most_presets) {
        document.mistakes.push_back(
            {entry.line, tr("there are more than {} presets", most_presets)});
        break;
      } else {
        read.presets.push_back(std::move(*preset));
      }
    }
  }
  if (!document.mistakes.empty()) {
    const Mistake& first = document.mistakes.front();
    read.problem = {
        tr("in {}, from line {}: {}. Mend or delete the file", name, first.line, first.what)};
  }
  return read;
}

ReadPresets PresetFile::load() const {
  const auto text = read_text(path_);
  return text ? read_presets(*text, path_.string()) : ReadPresets{.problem = text.problem()};
}

Result<std::string> PresetFile::add(Preset preset) const {
  auto [presets, problem] = load();
  if (problem) {
    return *problem;
  }
  const std::string stem{shortened(preset.name, preset_name_limit.longest - 4)};
  for (int number = 2;; ++number) {
    const auto namesake = std::ranges::find(presets, preset.name, &Preset::name);
    if (namesake == presets.end()) {
      break;
    }
    if (namesake->same_rules_as(preset)) {
      return preset.name;
    }
    preset.name = fmt::format("{} {}", stem, number);
  }
  if (presets.size() >= most_presets) {
    return Problem{tr("you have {} presets, which is the most. Delete one", most_presets)};
  }
  presets.push_back(preset);
  problem = save(presets);
  return problem ? Result<std::string>{*problem} : preset.name;
}

std::optional<Problem> PresetFile::remove(const std::string& name) const {
  auto [presets, problem] = load();
  if (const auto found = std::ranges::find(presets, name, &Preset::name); found != presets.end()) {
    presets.erase(found);
  }
  return problem ? problem : save(presets);
}

std::optional<Problem> PresetFile::save(const std::vector<Preset>& presets) const {
  std::string text = fmt::format("# Linefall's presets. Each is as in its link, after the \"#\".\n"
                                 "version = {}\npresets = [\n",
                                 presets_version);
  for (const Preset& preset : presets) {
    text += "  " + json_quoted(text_of(preset)) + ",\n";
  }
  return write_atomically(path_, text + "]\n");
}

} // namespace linefall::game
