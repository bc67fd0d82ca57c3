// Rules and starting boards drawn from all that a room accepts.
#pragma once

#include "support/table.hpp"
#include "wire/rules_wire.hpp"

namespace linefall::test {

/// Any mode, with some or all of its values replaced. The ends of a range come often.
Rules random_rules(Dice& dice);

/// Mostly null.
SharedStart random_start(Dice& dice);

} // namespace linefall::test
