// The secrets of a client's claimed names, in a file that only its owner can read. A secret says
// which server it is for, so it is found at any address, and the file can be copied elsewhere.
#pragma once

#include "storage/files.hpp"

#include <vector>

namespace linefall {

struct KeptSecret {
  std::string secret;
  std::string name;
};

/// Reads the text of a keyring's file. `name` is for the problem.
Result<std::vector<KeptSecret>> parse_keyring(std::string_view text, const std::string& name);

/// Each call reads the file afresh, so that several programs can share it.
class Keyring {
public:
  explicit Keyring(std::filesystem::path path) : path_{std::move(path)} {}

  const std::filesystem::path& path() const { return path_; }

  /// In the order in which they were kept.
  Result<std::vector<KeptSecret>> load() const;

  /// Those for one server, the latest kept first.
  Result<std::vector<KeptSecret>> secrets_for(std::string_view server_id) const;

  /// The latest that was kept for this name on that server, or for any name if `name` is empty.
  Result<std::optional<std::string>> secret_for(std::string_view server_id,
                                                std::string_view name) const;

  /// Adds the secret, or gives it a new name. A file with a mistake in it is left alone.
  [[nodiscard]] std::optional<Problem> keep(const KeptSecret& kept) const;
  [[nodiscard]] std::optional<Problem> forget(const std::string& secret) const;

private:
  std::optional<Problem> replace(const std::string& secret,
                                 const std::optional<std::string>& name) const;

  std::filesystem::path path_;
};

} // namespace linefall
