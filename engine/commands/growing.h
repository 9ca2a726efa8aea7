#pragma once

#include "commands/commands.h"

// Commands that roll many rooms at once.
namespace tenfoot {

Task grow(Work& work, const JsonValue& json);
Task closeEdge(Work& work, const JsonValue& json);

}  // namespace tenfoot
