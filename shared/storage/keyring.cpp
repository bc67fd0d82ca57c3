#include "storage/keyring.hpp"

#include "wire/secret.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

#include <sstream>

namespace linefall {
namespace {

constexpr std::string_view keyring_heading = "# Linefall secrets, format ";
constexpr std::string_view keyring_format = "1";

} // namespace

Result<std::vector<KeptSecret>> parse_keyring(std::string_view text, const std::string& name) {
  std::vector<KeptSecret> secrets;
  std::istringstream lines{std::string{without_byte_order_mark(text)}};
  int number = 1;
  for (std::string whole; std::getline(lines, whole); ++number) {
    const std::string_view line = trimmed(whole);
    if (line.starts_with(keyring_heading) &&
        line.substr(keyring_heading.size()) != keyring_format) {
      return Problem{name + " is from a newer version of Linefall. Update this one"};
    }
    if (line.empty() || line.starts_with('#')) {
      continue;
    }
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    const auto secret = parse_secret(line.substr(0, gap));
    if (!secret) {
      return Problem{fmt::format("{}, line {}: {}", name, number, secret.why())};
    }
    secrets.push_back({*secret, std::string{trimmed(line.substr(gap))}});
  }
  return secrets;
}

Result<std::vector<KeptSecret>> Keyring::load() const {
  const auto text = read_text(path_);
  return text ? parse_keyring(*text, path_.string()) : text.problem();
}

Result<std::vector<KeptSecret>> Keyring::secrets_for(std::string_view server_id) const {
  auto secrets = load();
  if (secrets) {
    std::erase_if(*secrets,
                  [&](const KeptSecret& kept) { return !is_secret_of(server_id, kept.secret); });
    std::ranges::reverse(*secrets);
  }
  return secrets;
}

Result<std::optional<std::string>> Keyring::secret_for(std::string_view server_id,
                                                       std::string_view name) const {
  const auto secrets = secrets_for(server_id);
  if (!secrets) {
    return secrets.problem();
  }
  for (const KeptSecret& kept : *secrets) {
    if (name.empty() || case_folded(kept.name) == case_folded(trimmed(name))) {
      return std::optional{kept.secret};
    }
  }
  return std::optional<std::string>{};
}

std::optional<Problem> Keyring::replace(const std::string& secret,
                                        const std::optional<std::string>& name) const {
  auto secrets = load();
  if (!secrets) {
    return secrets.problem();
  }
  std::erase_if(*secrets, [&](const KeptSecret& kept) { return kept.secret == secret; });
  if (name) {
    secrets->push_back({secret, *name});
  }
  std::string text = fmt::format("{}{}\n", keyring_heading, keyring_format);
  for (const KeptSecret& kept : *secrets) {
    text += fmt::format("{} {}\n", kept.secret, printable(kept.name));
  }
  return write_atomically(path_, text, Readers::owner);
}

std::optional<Problem> Keyring::keep(const KeptSecret& kept) const {
  return change_alone(path_, [&] { return replace(kept.secret, kept.name); });
}

std::optional<Problem> Keyring::forget(const std::string& secret) const {
  return change_alone(path_, [&] { return replace(secret, std::nullopt); });
}

} // namespace linefall
