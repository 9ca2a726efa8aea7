#include "ui/gestures.h"

#include <catch2/catch_test_macros.hpp>

namespace tenfoot::test {
namespace {

bool isAbout(std::optional<Vec> found, Vec wanted, float slack = 0.01F) {
  return found && (*found - wanted).length() <= slack;
}

}  // namespace

TEST_CASE("fingers are told apart as taps, drags, flings and pinches", "[gestures]") {
  Gestures gestures;
  gestures.press(1, {100, 100}, 0);

  SECTION("a finger that wobbles a little taps where it landed, once") {
    gestures.move(1, {104, 103}, 0.05);
    CHECK(!gestures.take().tapped);
    gestures.release(1, 0.1);
    const Input input = gestures.take();
    CHECK(isAbout(input.tapped, {100, 100}));
    CHECK(isAbout(input.drag, {}));
    CHECK(!input.down);
    CHECK(!gestures.take().tapped);
  }
  SECTION("a drag loses none of its travel, and is no tap even if it comes back") {
    gestures.move(1, {105, 100}, 0.02);
    gestures.move(1, {130, 100}, 0.04);
    CHECK(isAbout(gestures.take().drag, {30, 0}));
    gestures.move(1, {100, 100}, 0.06);
    gestures.release(1, 0.07);
    const Input input = gestures.take();
    CHECK(isAbout(input.drag, {-30, 0}));
    CHECK(!input.tapped);
  }
  SECTION("a fling keeps the finger's speed, unless it rested first") {
    for (int frame = 1; frame <= 10; ++frame)
      gestures.move(1, {100, 100 + 10 * static_cast<float>(frame)}, frame * 0.01);
    SECTION("thrown") {
      gestures.release(1, 0.11);
      CHECK(isAbout(gestures.take().released, {0, 1000}, 10));
    }
    SECTION("placed") {
      gestures.release(1, 0.4);
      CHECK(isAbout(gestures.take().released, {}));
    }
  }
  SECTION("two fingers pinch about their middle, and lifting one moves nothing") {
    gestures.press(2, {200, 100}, 0.01);
    gestures.move(1, {50, 100}, 0.02);
    gestures.move(2, {250, 100}, 0.02);
    const Input pinch = gestures.take();
    CHECK(std::abs(pinch.pinch - 2) < 0.001);
    CHECK(isAbout(pinch.position, {150, 100}));
    CHECK(isAbout(pinch.drag, {}));

    gestures.release(1, 0.5);
    gestures.move(2, {251, 100}, 0.6);
    gestures.release(2, 0.9);
    const Input after = gestures.take();
    CHECK(isAbout(after.drag, {1, 0}));
    CHECK(after.pinch == 1);
    CHECK(!after.tapped);
  }
  SECTION("two fingers on one spot give a finite pinch") {
    gestures.press(2, {100, 100}, 0);
    gestures.move(2, {140, 100}, 0);
    CHECK(std::isfinite(gestures.take().pinch));
  }
  SECTION("a cancelled touch is no tap, but the next one is") {
    gestures.cancel();
    gestures.release(1, 0.1);
    CHECK(!gestures.take().tapped);
    gestures.press(1, {5, 5}, 1);
    gestures.release(1, 1.1);
    CHECK(isAbout(gestures.take().tapped, {5, 5}));
  }
}

TEST_CASE("a tap is a second one only if it is soon after the first, and near it", "[gestures]") {
  Gestures gestures;
  const auto tap = [&](Vec at, double seconds) {
    gestures.press(1, at, seconds);
    gestures.release(1, seconds + 0.05);
  };
  const auto isSecond = [&](Vec at, double seconds) {
    tap(at, seconds);
    return gestures.take().secondTap;
  };
  CHECK(!isSecond({100, 100}, 0));
  CHECK(isSecond({110, 105}, 0.2));
  CHECK(!isSecond({200, 105}, 0.4));
  CHECK(!isSecond({200, 105}, 1));
  // No frame has shown what the first of these did.
  tap({50, 50}, 2);
  CHECK(!isSecond({50, 50}, 2.1));
}

}  // namespace tenfoot::test
