// A seat whose board runs on the server's clock: actions and garbage take effect on arrival. It
// serves clients that have no engine, and the bots that the server runs itself.
#pragma once

#include "round/seat.hpp"

namespace linefall::server {

class ThinSeat final : public Seat {
public:
  ThinSeat(const SeatContext& context, BoardId board, const Player& player);

  std::optional<Refusal> receive(const pb::ClientMessage& message) override;
  void tick() override;
  Millis due() const override;
  Millis room_time() const override;
  void follow_pause(bool paused) override;
  void happened(const Event& event) override;
  void reconnected() override { shown_.reset(); }
  void tell(PlayerId target) override;

private:
  std::optional<ai::Rival> rival() const;

  Millis starts_at_; // Later by the length of each pause.
  std::optional<ai::Driver> driver_;
  std::vector<Event> events_;
  std::optional<std::uint32_t> shown_; // The board's count of events when it was last sent.
};

} // namespace linefall::server
