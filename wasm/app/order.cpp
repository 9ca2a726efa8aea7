#include "order.h"

#include "support/json_writer.h"

namespace tenfoot {

std::string Order::withDice() const {
  if (!asks && faces.empty()) return json;
  JsonWriter whole;
  whole.raw(std::string_view(json).substr(0, json.rfind('}')))
      .field("ask", asks)
      .field("commonDice", commonDice)
      .field("soloDice", soloDice);
  whole.key("faces").beginList();
  for (const int face : faces) face == 0 ? whole.value(nullptr) : whole.value(face);
  return whole.endList().endObject().take();
}

}  // namespace tenfoot
