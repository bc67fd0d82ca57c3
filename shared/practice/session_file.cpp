#include "practice/session_file.hpp"

#include "engine/overloaded.hpp"
#include "language/translate.hpp"
#include "linefall/v1/practice.pb.h"
#include "wire/base64.hpp"
#include "wire/fields.hpp"
#include "wire/frames.hpp"
#include "wire/rules_wire.hpp"
#include "wire/state_wire.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::practice {
namespace {

constexpr std::string_view session_magic = "LFPRACTICE";
constexpr int session_format = 1;
constexpr int most_pieces = 1'000'000;
constexpr int most_attack_rows = 10'000;

class SessionWriter {
public:
  explicit SessionWriter(pb::PracticeSession& out) : out_{out} {}

  void write(const Position& position, pb::PracticePosition& out) {
    const auto known = std::ranges::find(sources_, position.source.get());
    out.set_source(static_cast<int>(known - sources_.begin()));
    if (known == sources_.end()) {
      sources_.push_back(position.source.get());
      write(*position.source, *out_.add_sources());
    }
    linefall::write(position.state, *out.mutable_state());
    out.set_dealt(position.dealt);
    out.set_opening(position.opening);
  }

private:
  static void write(const Source& source, pb::PracticeSource& out) {
    *out.mutable_rules() = to_wire(source.rules);
    out.set_seed(static_cast<std::uint64_t>(source.seed));
    out.set_first_pieces(text_of(Hand{source.first_pieces}));
    for (const coach::Arrival& arrival : source.garbage) {
      pb::PracticeGarbage& each = *out.add_garbage();
      each.set_piece(arrival.piece);
      each.set_ripens(arrival.ripens);
      std::visit(
          [&](const auto& what) { each.set_attack(static_cast<std::uint32_t>(what.attack)); },
          arrival.what);
      std::visit(Overloaded{[&](const ReceiveGarbage& garbage) {
                              each.set_rows(garbage.rows);
                              each.set_hole(garbage.hole);
                              each.set_hole_steps(garbage.hole_steps);
                            },
                            [&](const WithdrawGarbage& garbage) { each.set_rows(-garbage.rows); }},
                 arrival.what);
    }
  }

  pb::PracticeSession& out_;
  std::vector<const Source*> sources_;
};

class SessionReader {
public:
  Result<Session> read(const pb::PracticeSession& in) {
    for (const pb::PracticeSource& each : in.sources()) {
      sources_.push_back(std::make_shared<const Source>(source(each)));
    }
    Session session{
        .start = position(in.start()),
        .now = position(in.now()),
        .gravity = in.gravity(),
        .feed = {fields_.number("the feed's rows", in.feed_rows(), 0, Feed::most_rows),
                 fields_.number("the feed's gap", in.feed_every(), 1, Feed::longest_gap)}};
    for (const pb::PracticePosition& each : in.past()) {
      session.past.push_back(position(each));
    }
    for (const pb::PracticeUndone& each : in.undone()) {
      session.undone.push_back({position(each.start()), position(each.now()), each.same_piece()});
    }
    return fields_.finish(std::move(session));
  }

private:
  template <typename Value> Value checked(const Result<Value>& result) {
    if (!result) {
      fields_.fail(result.why());
      return {};
    }
    return *result;
  }

  Source source(const pb::PracticeSource& in) {
    Source source{checked(from_wire(in.rules())), Seed{in.seed()},
                  checked(parse_hand(in.first_pieces())).queue};
    for (const pb::PracticeGarbage& each : in.garbage()) {
      coach::Arrival& arrival = source.garbage.emplace_back();
      arrival.piece = fields_.number("a piece", each.piece(), -1, most_pieces);
      arrival.ripens = fields_.number("a piece", each.ripens(), 0, most_pieces);
      const AttackId attack{each.attack()};
      const int rows = fields_.number("rows", each.rows(), -most_attack_rows, most_attack_rows);
      const int hole = fields_.number("a hole", each.hole(), 0, field_width - 1);
      arrival.what = WithdrawGarbage{attack, -rows};
      if (rows > 0) {
        arrival.what = ReceiveGarbage{attack, rows, hole, each.hole_steps()};
      }
    }
    return source;
  }

  Position position(const pb::PracticePosition& in) {
    if (in.source() < 0 || in.source() >= std::ssize(sources_)) {
      fields_.fail("a position has no pieces to come");
      return {};
    }
    return {sources_[in.source()], checked(from_wire(in.state())),
            fields_.number("the count of pieces", in.dealt(), 0, most_pieces), in.opening()};
  }

  FieldReader fields_;
  std::vector<std::shared_ptr<const Source>> sources_;
};

template <typename Step> std::span<const Step> latest(const std::vector<Step>& steps) {
  return std::span{steps}.last(std::min(steps.size(), steps_kept));
}

} // namespace

std::string encode_session(const Session& session) {
  pb::PracticeSession out;
  SessionWriter writer{out};
  const auto past = latest(session.past);
  // However long ago it was, starting again still needs the latest opening.
  const auto opening = std::find_if(session.past.rbegin(), session.past.rend(),
                                    [](const Position& position) { return position.opening; });
  if (opening != session.past.rend() && opening - session.past.rbegin() >= std::ssize(past)) {
    writer.write(*opening, *out.add_past());
  }
  for (const Position& position : past) {
    writer.write(position, *out.add_past());
  }
  writer.write(session.start, *out.mutable_start());
  writer.write(session.now, *out.mutable_now());
  for (const Session::Undone& step : latest(session.undone)) {
    pb::PracticeUndone& each = *out.add_undone();
    writer.write(step.start, *each.mutable_start());
    writer.write(step.now, *each.mutable_now());
    each.set_same_piece(step.same_piece);
  }
  out.set_gravity(session.gravity);
  out.set_feed_rows(session.feed.rows);
  out.set_feed_every(session.feed.every);
  return fmt::format("{}{}\n{}\n", session_magic, session_format,
                     to_base64(out.SerializeAsString()));
}

Result<Session> decode_session(std::string_view file) {
  const std::vector<std::string_view> lines = words_of(without_byte_order_mark(file), "\r\n");
  if (lines.empty() || !lines[0].starts_with(session_magic)) {
    return Problem{std::string{tr("it is not a Linefall practice board")}};
  }
  if (parse_whole<int>(lines[0].substr(session_magic.size())) != session_format) {
    return Problem{std::string{tr("it is from a newer version. Update Linefall")}};
  }
  const auto bytes = lines.size() == 2 ? from_base64(lines[1]) : std::nullopt;
  pb::PracticeSession in;
  auto session = bytes && parse_binary(*bytes, in) ? SessionReader{}.read(in)
                                                   : Problem{std::string{tr("it cannot be read")}};
  if (!session) {
    return Problem{tr("the practice board is damaged: {}", session.why())};
  }
  return session;
}

} // namespace linefall::practice
