// The scenarios of linefall-cli simulate. One that is accepted must have an outcome in JSON.
#include "cli/simulate.hpp"
#include "fuzz/fuzz.hpp"
#include "support/source_file.hpp"

#include <nlohmann/json.hpp>

namespace linefall::test {

std::vector<std::string> seeds() {
  std::vector<std::string> all;
  std::ifstream cases{source_file("tests/cli/scenarios.jsonl")};
  for (std::string line; std::getline(cases, line);) {
    all.push_back(nlohmann::json::parse(line)["scenario"].dump());
  }
  return all;
}

void fuzz(std::string_view input) {
  if (const auto scenario = cli::parse_scenario(input)) {
    require(nlohmann::json::accept(cli::simulate(*scenario)));
  }
}

} // namespace linefall::test
