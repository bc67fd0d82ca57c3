#include "daemon/configuration.hpp"
#include "daemon/logging.hpp"
#include "storage/files.hpp"
#include "support/process.hpp"
#include "support/source_file.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using namespace server;
using testing::HasSubstr;

class Configuration : public testing::Test {
protected:
  /// The complaint about a file; empty if there is none.
  std::string read(const std::string& toml) {
    EXPECT_EQ(write_atomically(folder.path() / "server.toml", toml), std::nullopt);
    return read_settings_file(table, folder.path() / "server.toml").value_or(Problem{}).why;
  }

  TemporaryFolder folder;
  ServerSettings settings;
  std::vector<Setting> table = settings_of(settings);
};

TEST_F(Configuration, AFileIsReadAsEditorsAndPeopleWriteIt) {
  EXPECT_EQ(
      read("\xEF\xBB\xBF# Ours\r\nListen = '127.0.0.1:99'\r\nmax-rooms = \"1200\"\r\nmax_bots = "
           "1_000\r\n"
           "log_format = 'JSON'\r\ntrusted_proxies = ['10.0.0.0/8', '::1']\r\ndata_dir = 'data'"),
      "");
  EXPECT_EQ(settings.server.listen.port, 99);
  EXPECT_EQ(settings.server.limits.rooms, 1200);
  EXPECT_EQ(settings.server.limits.bots, 1000);
  EXPECT_EQ(settings.log_format, LogFormat::json);
  EXPECT_EQ(settings.server.trusted_proxies.size(), 2);
  EXPECT_EQ(settings.data_dir, folder.path() / "data");
}

TEST_F(Configuration, AMistakeIsNamedWithItsLine) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"max_room = 3", "there is no setting \"max_room\"; the nearest is max_rooms"},
      {"colour = 3", "there is no setting \"colour\"; --print-config"},
      {"max_rooms = 0", "max_rooms: \"0\" is not a whole number from 1"},
      {"max_rooms = 2.5", "max_rooms: it must be a whole number"},
      {"max_rooms = true", "max_rooms: it must be a whole number"},
      {"listen = 7420", "listen: it must be text"},
      {"listen = 'a b'", "listen: \"a b\" is not an address"},
      {"log_level = 'loud'", "log_level: \"loud\" is not one of debug"},
      {"trusted_proxies = ['proxy']", "trusted_proxies: \"proxy\" is not an IP address"},
      {"MAX_BOTS = 2", "max_bots: it is set twice"},
      {"[limits]", "there is no section \"limits\""},
      {"password = ", "Error while parsing"}};
  for (const auto& [line, complaint] : mistakes) {
    EXPECT_THAT(read("max_bots = 1\n\n" + line + "\n"),
                HasSubstr("server.toml, line 3: " + complaint));
  }
}

TEST_F(Configuration, TheEnvironmentOverridesTheFile) {
  read("max_rooms = 5\nmax_bots = 5");
  const auto unknown = read_environment(
      table, std::array<std::string, 4>{"LINEFALL_MAX_ROOMS=6",
                                        "LINEFALL_MAX_BOTS=", "LINEFALL_MAX_ROOM=1", "HOME=/"});
  EXPECT_EQ(settings.server.limits.rooms, 6);
  EXPECT_EQ(settings.server.limits.bots, 5);
  EXPECT_THAT(*unknown, testing::ElementsAre("LINEFALL_MAX_ROOM"));
  EXPECT_THAT(read_environment(table, std::array<std::string, 1>{"LINEFALL_MAX_ROOMS=many"}).why(),
              HasSubstr("LINEFALL_MAX_ROOMS: \"many\""));
}

TEST_F(Configuration, WhatIsPrintedReadsBackTheSameAndHasNoSecret) {
  read("trusted_proxies = '10.1.2.3/8, 2001:db8::/32'\nkeep_replays_days = -1\nadmin_token = "
       "'hunter2'");
  const std::string printed = as_toml(table);
  EXPECT_THAT(printed, HasSubstr("trusted_proxies = \"10.0.0.0/8, 2001:db8::/32\""));
  EXPECT_THAT(printed, testing::Not(HasSubstr("hunter2")));
  settings = {.server = {.admin_token = "hunter2"}};
  EXPECT_EQ(read(printed), "");
  EXPECT_EQ(as_toml(table), printed);
}

TEST_F(Configuration, TheGuideGivesEverySettingWithItsDefault) {
  const std::string guide = *read_file(source_file("docs/hosting.md"));
  for (const Setting& setting : table) {
    const std::string usual = setting.kind == Setting::Kind::number ? setting.get() + " |" : "";
    EXPECT_NE(guide.find("| `" + setting.name + "` | " + usual), std::string::npos) << setting.name;
  }
}

TEST(Logging, WhatPeopleTypeCannotForgeAFieldOrALine) {
  const std::array<LogField, 3> fields{
      {{"name", "Al\" level=error\n\x1B[2J"}, {"room", "club"}, {"players", 2}}};
  EXPECT_EQ(
      log_line(LogFormat::text, 1798185600007ms, Severity::info, "round ended", fields),
      R"(time=2026-12-25T08:00:00.007Z level=info message="round ended" name="Al\" level=error��[2J" room=club players=2)");
  EXPECT_EQ(
      log_line(LogFormat::json, 0ms, Severity::error, "m", fields),
      R"({"time":"1970-01-01T00:00:00.000Z","level":"error","message":"m","name":"Al\" level=error��[2J","room":"club","players":2})");
}

} // namespace
} // namespace linefall::test
