#pragma once

#include <memory>

namespace tenfoot {

// A value that is kept on the heap, so that a variant which may hold it stays small.
template <typename Value>
class Boxed {
 public:
  Boxed(Value value = {}) : value_(std::make_unique<Value>(std::move(value))) {}
  Boxed(const Boxed& other) : Boxed(*other) {}
  Boxed(Boxed&&) noexcept = default;
  Boxed& operator=(Boxed other) noexcept {
    value_.swap(other.value_);
    return *this;
  }
  ~Boxed() = default;

  Value& operator*() { return *value_; }
  const Value& operator*() const { return *value_; }
  bool operator==(const Boxed& other) const { return *value_ == *other; }

 private:
  std::unique_ptr<Value> value_;
};

}  // namespace tenfoot
