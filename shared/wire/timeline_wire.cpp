#include "wire/timeline_wire.hpp"

#include "engine/overloaded.hpp"
#include "wire/fields.hpp"
#include "wire/rules_wire.hpp"
#include "wire/state_wire.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall {
namespace {

Command read_command(FieldReader& read, const pb::Input& in) {
  switch (in.what_case()) {
  case pb::Input::kAction: {
    const auto action = parse_action(in.action());
    if (action) {
      return *action;
    }
    read.fail(action.why());
    break;
  }
  case pb::Input::kAccept:
    return Accept{in.accept()};
  case pb::Input::kHandling:
    return read.handling(in.handling());
  case pb::Input::kPaused:
    return in.paused() ? Command{Pause{}} : Resume{};
  case pb::Input::WHAT_NOT_SET:
    read.fail("an input has none of action, accept, handling and paused");
    break;
  }
  return {};
}

} // namespace

Result<Action> parse_action(std::string_view name) {
  if (const auto action = action_from_name(name)) {
    return *action;
  }
  return Problem{fmt::format("{} is not an action; the actions are {}", in_quotes(name),
                             fmt::join(action_names, ", "))};
}

void write(const Batch& batch, pb::Inputs& out) {
  out.set_epoch(batch.basis.epoch);
  out.set_revision(batch.basis.revision);
  for (const Stamped& stamped : batch.inputs) {
    pb::Input& input = *out.add_inputs();
    input.set_at(to_wire(stamped.at));
    std::visit(Overloaded{
                   [&](Action action) { input.set_action(std::string{name_of(action)}); },
                   [&](Accept accept) { input.set_accept(accept.delivery); },
                   [&](const Handling& handling) { write(handling, *input.mutable_handling()); },
                   [&](Pause) { input.set_paused(true); },
                   [&](Resume) { input.set_paused(false); },
               },
               stamped.command);
  }
  out.set_reached(to_wire(batch.reached));
  if (batch.hash) {
    out.set_hash(*batch.hash);
  }
}

void write(const Delivery& delivery, pb::Delivery& out) {
  out.set_number(delivery.number);
  std::visit(
      [&](const auto& garbage) {
        out.set_attack_id(static_cast<std::uint32_t>(garbage.attack));
        out.set_rows(garbage.rows);
      },
      delivery.what);
  const auto* received = std::get_if<ReceiveGarbage>(&delivery.what);
  out.set_hole(received != nullptr ? received->hole : 0);
  out.set_hole_steps(received != nullptr ? received->hole_steps : 0);
  out.set_withdraw(received == nullptr);
}

void write(const Sync& sync, pb::Sync& out) {
  out.set_epoch(sync.basis.epoch);
  out.set_revision(sync.basis.revision);
  out.set_inputs_applied(sync.inputs_applied);
  *out.mutable_rules() = to_wire(sync.rules);
  write(sync.state, *out.mutable_state());
  for (const Delivery& delivery : sync.deliveries) {
    write(delivery, *out.add_deliveries());
  }
}

Result<Batch> from_wire(const pb::Inputs& in) {
  FieldReader read;
  Batch batch{.basis = {.epoch = in.epoch(), .revision = in.revision()},
              .reached = read.time(in.reached()),
              .hash = in.has_hash() ? std::optional{in.hash()} : std::nullopt};
  batch.inputs.reserve(in.inputs_size());
  Millis previous{};
  for (const pb::Input& input : in.inputs()) {
    const Millis at = read.time(input.at());
    if (at < previous || at > batch.reached) {
      read.fail("the inputs' times must be in order, and no later than `reached`");
    }
    batch.inputs.push_back({.at = at, .command = read_command(read, input)});
    previous = at;
  }
  return read.finish(std::move(batch));
}

Result<Delivery> from_wire(const pb::Delivery& in) {
  FieldReader read;
  const AttackId attack{in.attack_id()};
  const int rows = read.number("rows", in.rows(), 1, max_count / 100);
  const int hole = read.number("hole", in.hole(), 0, field_width - 1);
  Delivery delivery{.number = in.number(),
                    .what = ReceiveGarbage{attack, rows, hole, in.hole_steps()}};
  if (in.withdraw()) {
    delivery.what = WithdrawGarbage{attack, rows};
  }
  return read.finish(delivery);
}

Result<Sync> from_wire(const pb::Sync& in) {
  const auto rules = from_wire(in.rules());
  const auto state = from_wire(in.state());
  if (!rules || !state) {
    return rules ? state.problem() : rules.problem();
  }
  Sync sync{.basis = {.epoch = in.epoch(), .revision = in.revision()},
            .inputs_applied = in.inputs_applied(),
            .rules = *rules,
            .state = *state};
  for (const pb::Delivery& each : in.deliveries()) {
    const auto delivery = from_wire(each);
    if (!delivery) {
      return delivery.problem();
    }
    sync.deliveries.push_back(*delivery);
  }
  return sync;
}

} // namespace linefall
