#include "targets.h"

#include <cstdlib>

// libFuzzer's entry. TENFOOT_FUZZ_TARGET names the reader.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const std::string target = std::getenv("TENFOOT_FUZZ_TARGET");
  tenfoot::test::feed(target, {reinterpret_cast<const char*>(bytes), size});
  return 0;
}
