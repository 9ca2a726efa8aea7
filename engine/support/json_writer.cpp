#include "support/json_writer.h"

#include <nlohmann/json.hpp>

#include "support/text.h"

namespace tenfoot {

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (needsComma_) out_ += ',';
  out_ += json;
  needsComma_ = true;
  return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  return raw(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

JsonWriter& JsonWriter::value(double number) { return raw(phrase("{}", number)); }

// Keys are not escaped: the referee's must have been through keyFor() or columnName().
JsonWriter& JsonWriter::key(std::string_view name) {
  raw("\"");
  out_ += name;
  out_ += "\":";
  needsComma_ = false;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  raw({&bracket, 1});
  needsComma_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  out_ += bracket;
  needsComma_ = true;
  return *this;
}

}  // namespace tenfoot
