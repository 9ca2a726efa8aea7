#pragma once

#include <emscripten/val.h>

namespace tenfoot::host {

void connect(const emscripten::val& host);

}  // namespace tenfoot::host
