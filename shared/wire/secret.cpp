#include "wire/secret.hpp"

#include "wire/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/crypto.h>
#include <openssl/err.h>
#include <openssl/evp.h>

#include <memory>

namespace linefall {
namespace {

constexpr std::string_view secret_prefix = "linefall-";
constexpr std::size_t server_id_digits = 16;
constexpr std::size_t random_digits = 32;
constexpr std::size_t key_bytes = 32;
constexpr std::size_t signature_bytes = 64;

using Digest = std::array<unsigned char, 32>;
using Key = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using Signer = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

const unsigned char* unsigned_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* writable_bytes(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

void must(int outcome) {
  if (outcome != 1) {
    throw std::runtime_error{"OpenSSL cannot do SHA-256 or Ed25519 here"};
  }
}

Digest sha256(std::string_view text) {
  Digest digest{};
  must(EVP_Digest(text.data(), text.size(), digest.data(), nullptr, EVP_sha256(), nullptr));
  return digest;
}

Key key_of(std::string_view secret) {
  const Digest seed = sha256(secret);
  Key key{EVP_PKEY_new_raw_private_key(EVP_PKEY_ED25519, nullptr, seed.data(), seed.size()),
          &EVP_PKEY_free};
  must(key ? 1 : 0);
  return key;
}

std::string public_part_of(const Key& key) {
  std::string bytes(key_bytes, '\0');
  std::size_t size = bytes.size();
  must(EVP_PKEY_get_raw_public_key(key.get(), writable_bytes(bytes), &size));
  return bytes;
}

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
  return Problem{"that is not a whole secret: one starts with \"linefall-\" and has 58 characters"};
}

bool is_secret_of(std::string_view server_id, std::string_view text) {
  const auto secret = parse_secret(text);
  return secret && *secret == text &&
         text.substr(secret_prefix.size(), server_id_digits) == server_id;
}

std::string fingerprint_of(std::string_view secret) {
  return fingerprint_of_key(public_part_of(key_of(secret)));
}

pb::Proof prove(std::string_view secret, std::string_view token, const std::string& host) {
  const Key key = key_of(secret);
  const Signer signer{EVP_MD_CTX_new(), &EVP_MD_CTX_free};
  const std::string statement = statement_for(token, host);
  std::string signature(signature_bytes, '\0');
  std::size_t size = signature.size();
  must(EVP_DigestSignInit(signer.get(), nullptr, nullptr, nullptr, key.get()));
  must(EVP_DigestSign(signer.get(), writable_bytes(signature), &size, unsigned_bytes(statement),
                      statement.size()));
  pb::Proof proof;
  proof.set_public_key(public_part_of(key));
  proof.set_signature(signature);
  proof.set_host(host);
  return proof;
}

std::optional<std::string> check_proof(const pb::Proof& proof, std::string_view token) {
  const std::string& public_key = proof.public_key();
  const Key key{EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, nullptr, unsigned_bytes(public_key),
                                            public_key.size()),
                &EVP_PKEY_free};
  const Signer signer{EVP_MD_CTX_new(), &EVP_MD_CTX_free};
  const std::string statement = statement_for(token, proof.host());
  if (key && EVP_DigestVerifyInit(signer.get(), nullptr, nullptr, nullptr, key.get()) == 1 &&
      EVP_DigestVerify(signer.get(), unsigned_bytes(proof.signature()), proof.signature().size(),
                       unsigned_bytes(statement), statement.size()) == 1) {
    return fingerprint_of_key(public_key);
  }
  ERR_clear_error();
  return std::nullopt;
}

bool same_secret(std::string_view given, std::string_view secret) {
  const Digest first = sha256(given);
  return CRYPTO_memcmp(first.data(), sha256(secret).data(), first.size()) == 0;
}

} // namespace linefall
