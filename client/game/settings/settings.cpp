#include "game/settings/settings.hpp"

#include "game/settings/toml_edit.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::game {
namespace {

constexpr int settings_version = 1;
constexpr std::string_view system_language = "system";

/// In the order of Device.
constexpr std::array<std::string_view, 2> binding_tables{"keys", "gamepad"};

/// What is wrong with an entry, if anything.
using Complaint = std::optional<std::string>;

Complaint read_choice(const Entry& entry, const Field& field, Settings& settings) {
  const auto* word = entry.single<std::string>();
  std::vector<std::string> words;
  for (const FieldChoice& choice : field.choices) {
    if (word != nullptr && case_folded(trimmed(*word)) == choice.word) {
      settings.*std::get<int Settings::*>(field.member) = static_cast<int>(words.size());
      return std::nullopt;
    }
    words.push_back(json_quoted(choice.word));
  }
  return fmt::format("must be one of: {}", fmt::join(words, ", "));
}

Complaint read_field(const Entry& entry, const Field& field, Settings& settings) {
  if (!field.choices.empty()) {
    return read_choice(entry, field, settings);
  }
  if (const auto* member = std::get_if<bool Settings::*>(&field.member)) {
    const bool* value = entry.single<bool>();
    if (value == nullptr) {
      return "must be true or false";
    }
    settings.*(*member) = *value;
    return std::nullopt;
  }
  const auto* value = entry.single<double>();
  if (value == nullptr || *value != std::floor(*value) || *value < field.range.least ||
      *value > field.range.most) {
    return fmt::format("must be a whole number from {} to {}", field.range.least, field.range.most);
  }
  settings.*std::get<int Settings::*>(field.member) = static_cast<int>(*value);
  return std::nullopt;
}

Complaint read_name(const Entry& entry, Settings& settings) {
  const auto* name = entry.single<std::string>();
  if (name == nullptr) {
    return "must be text in quotation marks";
  }
  if (const auto problem = name->empty() ? std::nullopt : check_text(*name, player_name_limit)) {
    return "is refused: " + problem->why;
  }
  settings.name = *name;
  return std::nullopt;
}

Complaint read_language(const Entry& entry, Settings& settings) {
  const auto* code = entry.single<std::string>();
  if (code == nullptr) {
    return "must be text in quotation marks";
  }
  settings.language = case_folded(*code) == system_language ? "" : *code;
  return std::nullopt;
}

Complaint read_auto_player(const Entry& entry, Settings& settings) {
  const auto* name = entry.single<std::string>();
  const auto player = name != nullptr ? ai::auto_player_named(case_folded(*name)) : std::nullopt;
  if (!player) {
    return "must be one of: " + ai::auto_player_choices();
  }
  settings.auto_player.player = player->player;
  settings.auto_player.style = player->style;
  return std::nullopt;
}

Complaint read_pace(const Entry& entry, Settings& settings) {
  const auto* pace = entry.single<double>();
  if (pace == nullptr || std::isnan(*pace) || *pace < ai::slowest_pace ||
      *pace > ai::fastest_pace) {
    return fmt::format("must be a number from {} to {}", ai::slowest_pace, ai::fastest_pace);
  }
  settings.auto_player.pieces_per_second = *pace;
  return std::nullopt;
}

class SettingsReader {
public:
  Complaint read(const Entry& entry) {
    for (const Field& field : setting_fields) {
      if (entry.key == fmt::format("{}.{}", field.table, field.key)) {
        given_.push_back(field.key);
        return read_field(entry, field, settings_);
      }
    }
    for (const Device device : {Device::keyboard, Device::gamepad}) {
      for (const ControlName& name : control_names) {
        if (entry.key == fmt::format("{}.{}", binding_tables[index_of(device)], name.key)) {
          return read_binding(entry, name.control, device);
        }
      }
    }
    if (entry.key == "handling.buffer") {
      return read_both_buffers(entry);
    }
    if (entry.key == "player.language") {
      return read_language(entry, settings_);
    }
    if (entry.key == "player.name") {
      return read_name(entry, settings_);
    }
    if (entry.key == "auto.player") {
      return read_auto_player(entry, settings_);
    }
    return entry.key == "auto.pieces_per_second" ? read_pace(entry, settings_) : "is not a setting";
  }

  const Settings& settings() const { return settings_; }

private:
  /// `buffer` sets each of the two switches that has no line of its own.
  Complaint read_both_buffers(const Entry& entry) {
    const bool* value = entry.single<bool>();
    if (value == nullptr) {
      return "must be true or false";
    }
    if (std::ranges::count(given_, "buffer_turn") == 0) {
      settings_.buffer_turn = *value;
    }
    if (std::ranges::count(given_, "buffer_hold") == 0) {
      settings_.buffer_hold = *value;
    }
    return std::nullopt;
  }

  Complaint read_binding(const Entry& entry, Control control, Device device) {
    std::vector<Source> sources;
    for (const Value& value : entry.values) {
      const auto* name = std::get_if<std::string>(&value);
      if (name == nullptr) {
        return "must be a list of names in quotation marks";
      }
      const auto source = source_from_name(device, trimmed(*name));
      if (!source) {
        return fmt::format("has {}, which is not the name of a key or button", in_quotes(*name));
      }
      if (std::ranges::count(taken_, *source) > 0) {
        return fmt::format("has {}, which an earlier line has taken", in_quotes(*name));
      }
      sources.push_back(*source);
    }
    settings_.bindings.unbind(control, device);
    for (const Source source : sources) {
      settings_.bindings.bind(control, source);
      taken_.push_back(source);
    }
    return std::nullopt;
  }

  Settings settings_;
  std::vector<Source> taken_;
  std::vector<std::string_view> given_;
};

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
  for (const Field& field : setting_fields) {
    std::visit(take, field.member);
  }
  take(&Settings::name);
  take(&Settings::language);
  take(&Settings::auto_player);
  take(&Settings::bindings);
  return settings;
}

ReadSettings read_settings(std::string_view text) {
  Document document = parse_document(text, settings_version);
  SettingsReader reader;
  for (const Entry& entry : document.entries) {
    if (const Complaint complaint = reader.read(entry)) {
      document.mistakes.push_back({entry.line, printable(entry.key) + " " + *complaint});
    }
  }
  return {reader.settings(), document.mistakes};
}

std::string settings_text(const Settings& settings) {
  std::string text =
      fmt::format("# Linefall's settings. Times are in milliseconds.\n"
                  "version = {}\n\n[player]\nname = {}\nlanguage = {}\n",
                  settings_version, json_quoted(settings.name),
                  json_quoted(settings.language.empty() ? system_language : settings.language));
  std::string_view table;
  for (const Field& field : setting_fields) {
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
