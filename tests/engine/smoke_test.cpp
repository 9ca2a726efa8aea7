#include <catch2/catch_test_macros.hpp>

#include "commands/session.h"

TEST_CASE("a save opens as it was written") {
  for (int seed = 0; seed < 30; ++seed) {
    auto session = tenfoot::Session::create(R"({"rooms":40,"floors":2,"seed":)" + std::to_string(seed) + "}");
    session->finish();
    CHECK(tenfoot::Session::open(session->save())->save() == session->save());
  }
}
