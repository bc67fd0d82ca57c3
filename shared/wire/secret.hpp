// The secret that goes with a claimed name. It is the seed of a key pair: a client signs in with a
// signature, and a server stores only a hash of the public key.
#pragma once

#include "wire/protocol.hpp"
#include "wire/result.hpp"

#include <optional>

namespace linefall {

/// "linefall-SERVER-RANDOM", in lower-case hexadecimal.
std::string make_secret(std::string_view server_id, std::uint64_t high, std::uint64_t low);

/// A secret as a person may have pasted it, made exact.
Result<std::string> parse_secret(std::string_view text);

/// A code for a lost secret: 16 digits and capitals that cannot be mistaken, in four groups.
std::string make_recovery_code(std::uint64_t high, std::uint64_t low);
/// A code as a person may have typed it, made exact. Nothing if it is not one.
std::optional<std::string> parse_recovery_code(std::string_view text);

/// Whether the text is exactly a secret of that server.
bool is_secret_of(std::string_view server_id, std::string_view text);

/// What a server stores.
std::string fingerprint_of(std::string_view secret);

/// Good for one connection: the one with this resume token, to that host.
pb::Proof prove(std::string_view secret, std::string_view token, const std::string& host);

/// The fingerprint of the secret that made the proof, if the proof is good.
std::optional<std::string> check_proof(const pb::Proof& proof, std::string_view token);

/// For passwords and tokens: takes as long wherever the two first differ.
bool same_secret(std::string_view given, std::string_view secret);

} // namespace linefall
