#include "game/settings/settings.hpp"

#include "game/settings/settings_file.hpp"
#include "game/settings/toml_edit.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::game {
namespace {

std::string value_text(const Settings& settings, const Field& field) {
  if (!field.choices.empty()) {
    return json_quoted(field.choices[settings.*std::get<int Settings::*>(field.member)].word);
  }
  return std::visit([&](auto member) { return fmt::to_string(settings.*member); }, field.member);
}

std::string bindings_text(const Bindings& bindings, Device device) {
  std::string text = fmt::format("\n[{}]\n", binding_tables[index_of(device)]);
  for (const ControlName& name : control_names) {
    std::vector<std::string> sources;
    for (const Source source : bindings.sources_of(name.control, device)) {
      sources.push_back(json_quoted(name_of(source)));
    }
    text += fmt::format("{} = [{}]\n", name.key, fmt::join(sources, ", "));
  }
  return text;
}

} // namespace

Settings with_changes(Settings settings, const Settings& before, const Settings& after) {
  const auto take = [&](auto member) {
    if (before.*member != after.*member) {
      settings.*member = after.*member;
    }
  };
  for (const Field& field : setting_fields()) {
    std::visit(take, field.member);
  }
  take(&Settings::name);
  take(&Settings::language);
  take(&Settings::auto_player);
  take(&Settings::bindings);
  return settings;
}

std::string settings_text(const Settings& settings) {
  std::string text = fmt::format(
      "# Linefall's settings. Times are in milliseconds, or in frames: \"10f\".\n"
      "version = {}\n\n[player]\nname = {}\nlanguage = {}\n",
      settings_version, json_quoted(settings.name),
      json_quoted(settings.language.empty() ? systems_language_word : settings.language));
  std::string_view table;
  for (const Field& field : setting_fields()) {
    if (table != field.table) {
      table = field.table;
      text += fmt::format("\n[{}]\n", table);
    }
    text += fmt::format("{} = {} # {}\n", field.key, value_text(settings, field), field.hint);
  }
  text += fmt::format("\n[auto]\nplayer = {}\npieces_per_second = {}\n",
                      json_quoted(ai::name_of(settings.auto_player)),
                      settings.auto_player.pieces_per_second);
  return text + bindings_text(settings.bindings, Device::keyboard) +
         bindings_text(settings.bindings, Device::gamepad);
}

std::string settings_text(const Settings& settings, std::string_view file) {
  const std::string fresh = settings_text(settings);
  const std::string kept =
      edited_toml(file, settings_text(read_settings(file).settings), fresh, settings_version);
  // Some ways to write TOML, such as inline tables, cannot be revised a line at a time.
  const ReadSettings check = read_settings(kept);
  return !file.empty() && check.mistakes.empty() && check.settings == settings ? kept : fresh;
}

} // namespace linefall::game
