#include "store/set_aside.hpp"

#include "wire/frames.hpp"
#include "wire/replay_file.hpp"
#include "wire/text.hpp"

#include <nlohmann/json.hpp>

namespace linefall::server {

void set_aside(Database& database, const MatchRecord& record, std::string_view why) {
  using Json = nlohmann::ordered_json;
  Json players = Json::array();
  for (const MatchRecord::Line& line : record.lines) {
    // The name may be the very thing that was refused.
    pb::Standing standing = line.standing;
    standing.set_name(printable(standing.name()));
    players.push_back({{"account", line.account ? Json(*line.account) : Json{}},
                       {"standing", Json::parse(encode(standing, Encoding::json))}});
  }
  const Json details{{"mode", name_of(record.mode)},
                     {"room", record.listed ? printable(record.room) : ""},
                     {"counts", record.counts},
                     {"players", players}};
  const std::string file = record.replay && record.listed ? encode_replay(*record.replay) : "";
  database.run(
      "INSERT INTO set_aside (token, date, why, details, file) VALUES ($1, $2, $3, $4, $5) "
      "ON CONFLICT DO NOTHING",
      {record.key, record.date, printable(why), details.dump(), Blob{file}});
}

} // namespace linefall::server
