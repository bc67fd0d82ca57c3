// Reads settings.toml. A wrong line costs one setting, and gets a sentence that says why.
#include "game/settings/settings.hpp"
#include "game/settings/settings_file.hpp"
#include "language/languages.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::game {
namespace {

/// What is wrong with an entry, if anything.
using Complaint = std::optional<std::string>;

Complaint must_be_a_switch(const Entry& entry) {
  return tr("{} must be true or false", entry.key);
}

Complaint must_be_one_of(const Entry& entry, std::string_view choices) {
  return tr("{} must be one of: {}", entry.key, choices);
}

Complaint must_be_text(const Entry& entry) {
  return tr("{} must be text in quotation marks", entry.key);
}

Complaint read_number(const Entry& entry, const Field& field, Settings& settings) {
  const Range& range = field.range;
  std::optional<double> value;
  if (const auto* number = entry.single<double>()) {
    value = *number;
  } else if (const auto* text = entry.single<std::string>(); text != nullptr && field.is_time()) {
    value = parse_time(*text, TimeUnit::milliseconds);
  }
  if (value && *value == std::floor(*value) && *value >= range.least && *value <= range.most) {
    settings.*std::get<int Settings::*>(field.member) = static_cast<int>(*value);
    return std::nullopt;
  }
  return field.is_time()
             ? tr("{} must be a whole number of milliseconds from {} to {}, or frames such as "
                  "\"1.5f\"",
                  entry.key, range.least, range.most)
             : tr("{} must be a whole number from {} to {}", entry.key, range.least, range.most);
}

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
  return must_be_one_of(entry, fmt::to_string(fmt::join(words, ", ")));
}

Complaint read_field(const Entry& entry, const Field& field, Settings& settings) {
  if (!field.choices.empty()) {
    return read_choice(entry, field, settings);
  }
  if (const auto* member = std::get_if<bool Settings::*>(&field.member)) {
    const bool* value = entry.single<bool>();
    if (value == nullptr) {
      return must_be_a_switch(entry);
    }
    settings.*(*member) = *value;
    return std::nullopt;
  }
  return read_number(entry, field, settings);
}

Complaint read_name(const Entry& entry, Settings& settings) {
  const auto* name = entry.single<std::string>();
  if (name == nullptr) {
    return must_be_text(entry);
  }
  if (const auto problem = name->empty() ? std::nullopt : check_text(*name, player_name_limit)) {
    return tr("{} is refused: {}", entry.key, problem->why);
  }
  settings.name = *name;
  return std::nullopt;
}

Complaint read_language(const Entry& entry, Settings& settings) {
  const auto* code = entry.single<std::string>();
  if (code == nullptr) {
    return must_be_text(entry);
  }
  const std::string wish = case_folded(trimmed(*code));
  if (wish.empty() || wish == systems_language_word) {
    settings.language.clear();
    return std::nullopt;
  }
  // A language that this version lacks is kept: the file may also serve one that has it.
  const Language* known = find_language(trimmed(*code));
  settings.language = known != nullptr ? known->tag : *code;
  return std::nullopt;
}

Complaint read_auto_player(const Entry& entry, Settings& settings) {
  const auto* name = entry.single<std::string>();
  const auto player = name != nullptr ? ai::auto_player_named(case_folded(*name)) : std::nullopt;
  if (!player) {
    return must_be_one_of(entry, ai::auto_player_choices());
  }
  settings.auto_player.player = player->player;
  settings.auto_player.style = player->style;
  return std::nullopt;
}

Complaint read_pace(const Entry& entry, Settings& settings) {
  const auto* pace = entry.single<double>();
  if (pace == nullptr || std::isnan(*pace) || *pace < ai::slowest_pace ||
      *pace > ai::fastest_pace) {
    return tr("{} must be a number from {} to {}", entry.key, ai::slowest_pace, ai::fastest_pace);
  }
  settings.auto_player.pieces_per_second = *pace;
  return std::nullopt;
}

class SettingsReader {
public:
  Complaint read(const Entry& entry) {
    for (const Field& field : setting_fields()) {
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
      language_line_ = entry.line;
      return read_language(entry, settings_);
    }
    if (entry.key == "player.name") {
      return read_name(entry, settings_);
    }
    if (entry.key == "auto.player") {
      return read_auto_player(entry, settings_);
    }
    return entry.key == "auto.pieces_per_second" ? read_pace(entry, settings_)
                                                 : tr("{} is not a setting", printable(entry.key));
  }

  const Settings& settings() const { return settings_; }

  std::vector<Mistake> warnings() const {
    std::vector<Mistake> all;
    for (const LostSource& lost : lost_) {
      if (settings_.bindings.sources_of(lost.control, lost.source.device).empty()) {
        all.push_back(
            {lost.line,
             // Translators: a setting, a key's name, and twice another setting.
             tr("{0} takes {1}, which leaves {2} with nothing. Add a line for {2}", lost.taker,
                in_quotes(name_of(lost.source)), control_names[index_of(lost.control)].key)});
      }
    }
    if (!settings_.language.empty() && find_language(settings_.language) == nullptr) {
      all.push_back(
          {language_line_,
           tr("there is no language {}, so the system's is used. Choose one under Settings",
              in_quotes(settings_.language))});
    }
    return all;
  }

private:
  /// A control's default key or button, which a line has given to another control.
  struct LostSource {
    Control control;
    Source source;
    std::string taker;
    int line = 0;
  };

  void forget_losses_of(Control control, Device device) {
    std::erase_if(lost_, [&](const LostSource& lost) {
      return lost.control == control && lost.source.device == device;
    });
  }

  void note_loss(const Entry& entry, Source source) {
    const auto loser = settings_.bindings.control_for(source);
    // A file from version 0.1 may use the keys of the controls that came later.
    if (loser && (*loser < Control::undo || *loser > Control::coach)) {
      forget_losses_of(*loser, source.device);
      lost_.push_back({*loser, source, entry.key, entry.line});
    }
  }

  /// `buffer` sets each of the two switches that has no line of its own.
  Complaint read_both_buffers(const Entry& entry) {
    const bool* value = entry.single<bool>();
    if (value == nullptr) {
      return must_be_a_switch(entry);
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
        return tr("{} must be a list of names in quotation marks", entry.key);
      }
      const auto source = source_from_name(device, trimmed(*name));
      if (!source) {
        return tr("{} has {}, which is not the name of a key or button", entry.key,
                  in_quotes(*name));
      }
      if (std::ranges::count(taken_, *source) > 0) {
        return tr("{} has {}, which an earlier line has taken", entry.key, in_quotes(*name));
      }
      sources.push_back(*source);
    }
    settings_.bindings.unbind(control, device);
    forget_losses_of(control, device);
    for (const Source source : sources) {
      note_loss(entry, source);
      settings_.bindings.bind(control, source);
      taken_.push_back(source);
    }
    return std::nullopt;
  }

  Settings settings_;
  std::vector<Source> taken_;
  std::vector<std::string_view> given_;
  std::vector<LostSource> lost_;
  int language_line_ = 0;
};

} // namespace

ReadSettings read_settings(std::string_view text) {
  Document document = parse_document(text, settings_version);
  SettingsReader reader;
  for (const Entry& entry : document.entries) {
    if (const Complaint complaint = reader.read(entry)) {
      document.mistakes.push_back({entry.line, *complaint});
    }
  }
  return {reader.settings(), document.mistakes, reader.warnings()};
}

} // namespace linefall::game
