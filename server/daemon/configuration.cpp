#include "daemon/configuration.hpp"

#include "storage/files.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <numeric>
#include <set>

namespace linefall::server {
namespace {

using Kind = Setting::Kind;

std::size_t edits_between(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t at = 1; at < costs.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = std::exchange(costs[at], std::min({replaced, costs[at] + 1, costs[at - 1] + 1}));
    }
  }
  return costs.back();
}

Result<const Setting*> setting_named(std::span<const Setting> settings, std::string_view key) {
  constexpr std::size_t most_edits = 4;
  std::string name = case_folded(trimmed(key));
  std::ranges::replace(name, '-', '_');
  const Setting& nearest = *std::ranges::min_element(
      settings, {}, [&](const Setting& each) { return edits_between(name, each.name); });
  if (nearest.name == name) {
    return &nearest;
  }
  return Problem{"there is no setting " + in_quotes(key) +
                 (edits_between(name, nearest.name) <= std::min(most_edits, name.size() / 2)
                      ? "; the nearest is " + nearest.name
                      : "; --print-config lists them")};
}

Result<std::string> text_in(const toml::node& node, Kind kind) {
  if (const auto* text = node.as_string()) {
    return text->get();
  }
  if (kind == Kind::tables && node.is_array()) {
    std::ostringstream json;
    json << toml::json_formatter{node};
    return json.str();
  }
  if (kind == Kind::number) {
    const auto number = node.is_boolean() ? std::nullopt : node.value<std::int64_t>();
    return number ? Result<std::string>{std::to_string(*number)}
                  : Problem{"it must be a whole number"};
  }
  if (kind != Kind::list || !node.is_array()) {
    return Problem{"it must be text in quotation marks"};
  }
  std::string joined;
  for (const toml::node& element : *node.as_array()) {
    if (!element.is_string()) {
      return Problem{"each element must be text in quotation marks"};
    }
    joined.append(joined.empty() ? "" : ",").append(element.as_string()->get());
  }
  return joined;
}

Outcome set_from(const Setting& setting, const toml::node& node,
                 const std::filesystem::path& folder) {
  const auto text = text_in(node, setting.kind);
  if (!text) {
    return text.problem();
  }
  const bool is_path = setting.kind == Kind::path && !trimmed(*text).empty();
  return setting.set(is_path ? (folder / trimmed(*text)).string() : *text);
}

Problem at_line(const std::filesystem::path& file, const toml::source_region& where,
                std::string_view why) {
  return {fmt::format("{}, line {}: {}", file.string(), where.begin.line, why)};
}

} // namespace

Outcome read_settings_file(std::span<const Setting> settings, const std::filesystem::path& file) {
  const auto text = read_file(file);
  if (!text) {
    return text.problem();
  }
  if (text->find('\0') != std::string::npos) {
    return Problem{file.string() + " is not UTF-8 text; save it as that"};
  }
  toml::table table;
  try {
    table = toml::parse(*text);
  } catch (const toml::parse_error& error) {
    return at_line(file, error.source(), error.description());
  }
  std::multimap<toml::source_index, std::pair<const toml::key*, const toml::node*>> by_line;
  for (const auto& [key, node] : table) {
    by_line.emplace(key.source().begin.line, std::pair{&key, &node});
  }
  std::set<const Setting*> seen;
  for (const auto& [line, entry] : by_line) {
    const auto& [key, node] = entry;
    if (node->is_table()) {
      return at_line(
          file, key->source(),
          key->str() == "rooms"
              ? "each room begins with [[rooms]], in two pairs of brackets"
              : fmt::format("there is no section {}; every setting goes at the top level",
                            in_quotes(key->str())));
    }
    const auto setting = setting_named(settings, key->str());
    if (!setting) {
      return at_line(file, key->source(), setting.why());
    }
    const Outcome problem = seen.insert(*setting).second
                                ? set_from(**setting, *node, file.parent_path())
                                : Problem{"it is set twice"};
    if (problem) {
      return at_line(file, key->source(), (*setting)->name + ": " + problem->why);
    }
  }
  return std::nullopt;
}

Result<std::vector<std::string>> read_environment(std::span<const Setting> settings,
                                                  std::span<const std::string> variables) {
  std::vector<std::string> unknown;
  for (const std::string& variable : variables) {
    const std::string name = variable.substr(0, variable.find('='));
    if (!name.starts_with("LINEFALL_") || name == variable || name == "LINEFALL_CONFIG") {
      continue;
    }
    const auto setting = std::ranges::find(settings, name, &Setting::variable);
    const std::string value = variable.substr(name.size() + 1);
    if (setting == settings.end()) {
      unknown.push_back(name);
    } else if (const auto problem = value.empty() ? std::nullopt : setting->set(value)) {
      return Problem{name + ": " + problem->why};
    }
  }
  return unknown;
}

std::string as_toml(std::span<const Setting> settings) {
  std::string text;
  for (const Setting& setting : settings) {
    const std::string value = setting.get();
    const bool hidden =
        (setting.kind == Kind::secret && !value.empty()) ||
        (setting.kind == Kind::tables && value.find(R"("password":)") != std::string::npos);
    text += fmt::format("{}# {}.\n", text.empty() ? "" : "\n\n", setting.help);
    text +=
        hidden ? fmt::format("# {} is set, and is not shown.", setting.name)
        // A key would clash with the tables that the operator adds.
        : setting.kind == Kind::tables && value.empty()
            ? fmt::format("# They go at the end of this file, each under [[{}]].", setting.name)
            : setting.name + " = " + (setting.kind == Kind::number ? value : json_quoted(value));
  }
  return text;
}

} // namespace linefall::server
