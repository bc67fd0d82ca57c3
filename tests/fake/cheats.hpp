// Ways in which a modified client may change what it sends, as RealClient::tamper functions.
#pragma once

#include "fake/real_client.hpp"

namespace linefall::test {

using Tamper = std::function<bool(pb::ClientMessage&)>;

/// Stamps its inputs at `percent` of their true times: fast above 100, slow motion below.
inline Tamper scale_time(int percent) {
  return [percent](pb::ClientMessage& message) {
    if (message.has_inputs()) {
      pb::Inputs& inputs = *message.mutable_inputs();
      inputs.set_reached(inputs.reached() * percent / 100);
      inputs.clear_hash();
      for (pb::Input& input : *inputs.mutable_inputs()) {
        input.set_at(input.at() * percent / 100);
      }
    }
    return true;
  };
}

/// Never accepts a delivery.
inline Tamper shed_garbage() {
  return [](pb::ClientMessage& message) {
    if (message.has_inputs()) {
      for (pb::Input& input : *message.mutable_inputs()->mutable_inputs()) {
        if (input.has_accept()) {
          input.set_action("stopDas");
        }
      }
    }
    return true;
  };
}

/// Now and then sends an input that it did not play, or one that no client may send.
inline Tamper forge_inputs(Dice& dice) {
  return [&dice](pb::ClientMessage& message) {
    if (message.has_inputs() && dice.one_in(10)) {
      pb::Input& input = *message.mutable_inputs()->add_inputs();
      input.set_at(message.inputs().reached() - (dice.one_in(4) ? dice.between(0, 5000) : 0));
      if (dice.one_in(4)) {
        input.set_accept(dice.between(0, 20));
      } else if (dice.one_in(4)) {
        input.set_paused(dice.one_in(2));
      } else {
        input.set_action(dice.one_in(8) ? "teleport" : std::string{name_of(dice.action())});
      }
    }
    return true;
  };
}

/// Answers pings as if they had taken `extra` longer.
inline Tamper fake_lag(Millis extra) {
  return [extra](pb::ClientMessage& message) {
    if (message.has_pong()) {
      message.mutable_pong()->set_server_time(message.pong().server_time() - extra.count());
    }
    return true;
  };
}

inline Tamper go_silent() {
  return [](pb::ClientMessage&) { return false; };
}

} // namespace linefall::test
