#include "wire/secret.hpp"

#include "wire/sentence_wire.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

#include <array>

namespace linefall {
namespace {

constexpr std::string_view secret_prefix = "linefall-";
constexpr std::size_t server_id_digits = 16;
constexpr std::size_t random_digits = 32;

using Digest = std::array<unsigned char, crypto_hash_sha256_BYTES>;

const unsigned char* unsigned_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* writable_bytes(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

Digest sha256(std::string_view text) {
  Digest digest{};
  crypto_hash_sha256(digest.data(), unsigned_bytes(text), text.size());
  return digest;
}

struct KeyPair {
  explicit KeyPair(std::string_view secret) {
    crypto_sign_ed25519_seed_keypair(writable_bytes(public_key), private_key.data(),
                                     sha256(secret).data());
  }

  std::string public_key = std::string(crypto_sign_ed25519_PUBLICKEYBYTES, '\0');
  std::array<unsigned char, crypto_sign_ed25519_SECRETKEYBYTES> private_key{};
};

std::string fingerprint_of_key(std::string_view public_key) {
  return fmt::format("{:02x}", fmt::join(sha256(public_key), ""));
}

std::string statement_for(std::string_view token, std::string_view host) {
  return fmt::format("linefall sign-in {} {}", token, host);
}

} // namespace

std::string make_secret(std::string_view server_id, std::uint64_t high, std::uint64_t low) {
  return fmt::format("{}{}-{:016x}{:016x}", secret_prefix, server_id, high, low);
}

Result<std::string> parse_secret(std::string_view text) {
  const std::string secret = case_folded(trimmed(text));
  const std::size_t dash = secret_prefix.size() + server_id_digits;
  constexpr std::string_view digits = "0123456789abcdef";
  if (secret.size() == dash + 1 + random_digits && secret.starts_with(secret_prefix) &&
      secret.find_first_not_of(digits, secret_prefix.size()) == dash && secret[dash] == '-' &&
      secret.find_first_not_of(digits, dash + 1) == std::string::npos) {
    return secret;
  }
  return problem_of(sentence("malformed_secret"));
}

namespace {

constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t code_length = 16;

std::string in_groups(std::string_view code) {
  return fmt::format("{}-{}-{}-{}", code.substr(0, 4), code.substr(4, 4), code.substr(8, 4),
                     code.substr(12));
}

} // namespace

std::string make_recovery_code(std::uint64_t high, std::uint64_t low) {
  std::string code;
  while (code.size() < code_length) {
    std::uint64_t& bits = code.size() % 2 == 0 ? high : low;
    code += code_alphabet[bits % code_alphabet.size()];
    bits /= code_alphabet.size();
  }
  return in_groups(code);
}

std::optional<std::string> parse_recovery_code(std::string_view text) {
  std::string code;
  for (const std::string_view group : words_of(trimmed(text), "- ")) {
    for (const unsigned char typed : group) {
      const char letter = static_cast<char>(std::toupper(typed));
      code += letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
    }
  }
  const bool valid =
      code.size() == code_length && code.find_first_not_of(code_alphabet) == std::string::npos;
  return valid ? std::optional{in_groups(code)} : std::nullopt;
}

bool is_secret_of(std::string_view server_id, std::string_view text) {
  const auto secret = parse_secret(text);
  return secret && *secret == text &&
         text.substr(secret_prefix.size(), server_id_digits) == server_id;
}

std::string fingerprint_of(std::string_view secret) {
  return fingerprint_of_key(KeyPair{secret}.public_key);
}

pb::Proof prove(std::string_view secret, std::string_view token, const std::string& host) {
  const KeyPair keys{secret};
  const std::string statement = statement_for(token, host);
  std::string signature(crypto_sign_ed25519_BYTES, '\0');
  crypto_sign_ed25519_detached(writable_bytes(signature), nullptr, unsigned_bytes(statement),
                               statement.size(), keys.private_key.data());
  pb::Proof proof;
  proof.set_public_key(keys.public_key);
  proof.set_signature(signature);
  proof.set_host(host);
  return proof;
}

std::optional<std::string> check_proof(const pb::Proof& proof, std::string_view token) {
  const std::string statement = statement_for(token, proof.host());
  const bool good = proof.public_key().size() == crypto_sign_ed25519_PUBLICKEYBYTES &&
                    proof.signature().size() == crypto_sign_ed25519_BYTES &&
                    crypto_sign_ed25519_verify_detached(unsigned_bytes(proof.signature()),
                                                        unsigned_bytes(statement), statement.size(),
                                                        unsigned_bytes(proof.public_key())) == 0;
  return good ? std::optional{fingerprint_of_key(proof.public_key())} : std::nullopt;
}

bool same_secret(std::string_view given, std::string_view secret) {
  return crypto_verify_32(sha256(given).data(), sha256(secret).data()) == 0;
}

} // namespace linefall
