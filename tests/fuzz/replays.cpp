// Replay files: read, verified and watched. An input is tried as it is, and with a right checksum.
#include "fuzz/fuzz.hpp"
#include "match/playback.hpp"
#include "storage/files.hpp"
#include "support/source_file.hpp"
#include "wire/replay_file.hpp"

#include <boost/crc.hpp>

namespace linefall::test {

std::vector<std::string> seeds() {
  const std::string file = *read_file(source_file("tests/formats/1/duel.lfreplay"));
  return {file.substr(0, file.size() - 4)};
}

void fuzz(std::string_view input) {
  (void)decode_replay(input);
  boost::crc_32_type crc;
  crc.process_bytes(input.data(), input.size());
  std::string file{input};
  for (const unsigned shift : {0, 8, 16, 24}) {
    file += static_cast<char>(crc.checksum() >> shift);
  }
  if (const auto replay = decode_replay(file)) {
    first_difference(*replay);
    Playback playback{*replay};
    for (const Millis to :
         {playback.length(), playback.length() / 2, playback.next_lock(BoardId{})}) {
      playback.seek(to);
    }
    require(static_cast<bool>(decode_replay(encode_replay(*replay))));
  }
}

} // namespace linefall::test
