#include "session/dialer.hpp"

#include "language/translate.hpp"
#include "wire/text.hpp"

namespace linefall::client {
namespace {

/// The server pings at least every two seconds.
constexpr Millis longest_silence = 5s;
constexpr Millis first_backoff = 100ms;
constexpr Millis longest_backoff = 1500ms;
constexpr int prompt_redirects = 2;
constexpr Millis redirect_backoff = 500ms;
constexpr Millis own_stall = 1s;

} // namespace

void Dialer::update(Millis now) {
  // If this program was stopped for a while, the silence was not the server's.
  if (now - updated_at_.value_or(now) > own_stall) {
    heard_at_ = now;
  }
  updated_at_ = now;
  if (status_ != Status::failed && !dial_at_ && silence(now) > longest_silence) {
    lost(tr("it does not answer"), now);
  }
  if (status_ == Status::failed || !dial_at_ || now < *dial_at_) {
    return;
  }
  dial_at_.reset();
  heard_at_ = now;
  link_.open(dialled_);
}

void Dialer::welcomed(std::uint32_t seed) {
  jitter_.seed(seed);
  status_ = Status::online;
  node_ = dialled_;
}

void Dialer::lost(std::string_view why, Millis now) {
  if (status_ == Status::failed) {
    return;
  }
  if (status_ == Status::connecting && redirects_ == 0) {
    return first_attempt_failed(why, now);
  }
  if (status_ != Status::reconnecting) {
    status_ = Status::reconnecting;
    lost_at_ = now;
    backoff_ = first_backoff;
    dial_at_ = now;
    dialled_ = node_;
  } else if (now - lost_at_ > reconnection_time) {
    fail(tr("lost the connection to {}, and could not get it back: {}. Check the network, "
            "and that the server is still running",
            authority_of(home_), why));
  } else {
    // Clients that lost one server together must not all come back in one millisecond.
    dial_at_ = now + backoff_ - Millis{jitter_() % (backoff_.count() / 2)};
    backoff_ = std::min(2 * backoff_, longest_backoff);
    // Either may be the one that is down, and any node knows where the player is.
    dialled_ = dialled_ == home_ ? node_ : home_;
  }
}

void Dialer::redial() {
  status_ = Status::online;
  lost("it was dialled again", updated_at_.value_or(0ms));
}

void Dialer::first_attempt_failed(std::string_view why, Millis now) {
  // Translators: an address, and why it could not be reached.
  const std::string failure = tr("{}: {}", authority_of(home_), why);
  // Translators: two addresses with their reasons, after "cannot reach".
  first_failure_ = first_failure_.empty() ? failure : tr("{}, nor {}", first_failure_, failure);
  if (const auto fallback = fallback_of(home_)) {
    home_ = node_ = dialled_ = *fallback;
    dial_at_ = now;
  } else {
    fail(tr("cannot reach {}. Check the address, and that linefall-server is running there",
            first_failure_));
  }
}

void Dialer::redirect(const Address& address, Millis now) {
  first_redirect_at_ = redirects_++ == 0 ? now : first_redirect_at_;
  if (home_.secure && !address.secure) {
    return fail(tr("{} sends players on to {}, which has no TLS. Its operator must mend node_url",
                   authority_of(home_), printable(url_of(address))));
  }
  if (now - first_redirect_at_ > reconnection_time) {
    return fail(tr(
        "{} keeps redirecting to {}. That node or the database is down, or its node_url is wrong",
        authority_of(home_), printable(url_of(address))));
  }
  link_.close();
  dialled_ = address;
  status_ = status_ == Status::online ? Status::connecting : status_;
  // A node that has died is still named for a few seconds.
  dial_at_ = now + (redirects_ > prompt_redirects ? redirect_backoff : 0ms);
}

void Dialer::fail(std::string why) {
  if (status_ != Status::failed) {
    status_ = Status::failed;
    failure_ = std::move(why);
    link_.close();
  }
}

} // namespace linefall::client
