#include <catch2/catch_test_macros.hpp>
#include <filesystem>

#include "../fuzz/targets.h"
#include "support/play.h"

namespace tenfoot::test {

TEST_CASE("every input that a fuzzer has found is now refused or read soundly", "[findings]") {
  int inputs = 0;
  for (const auto& target : std::filesystem::directory_iterator(TESTS_FOLDER "/fuzz/findings")) {
    for (const auto& file : std::filesystem::directory_iterator(target)) {
      const std::string path = std::filesystem::relative(file, TESTS_FOLDER).string();
      CAPTURE(path);
      CHECK_NOTHROW(feed(target.path().filename().string(), readSample(path)));
      ++inputs;
    }
  }
  CHECK(inputs > 0);
}

}  // namespace tenfoot::test
