#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "layout/doorways.h"

namespace tenfoot {

struct Route {
  // Which of the doorways it leaves by and, unless it ends in a corridor, arrives by.
  std::size_t start = 0;
  std::optional<std::size_t> end;
  std::vector<Cell> cells;
};

// Finds ways through free ground that are short and straight, and keep clear of walls and of one another.
class Router {
 public:
  explicit Router(const Ground& ground);

  std::optional<Route> between(const std::vector<Doorway>& starts, const std::vector<Doorway>& ends);
  // To the nearest square within reach that passes the test.
  std::optional<Route> toAny(const std::vector<Doorway>& starts, const std::function<bool(Cell)>& isEnd, int squares);

  void dig(const std::vector<Cell>& cells);
  bool isDug(Cell cell) const { return ground_.holds(cell) && ways_[ground_.indexOf(cell)] != 0; }
  // Whether a corridor runs from this square into the next.
  bool runs(Cell cell, Heading heading) const { return (ways_[ground_.indexOf(cell)] & bitOf(heading)) != 0; }

 private:
  // One for each square and each way of facing in it.
  struct Visit {
    int search = 0;
    int cost = 0;
    // The visit before, or the doorway that it starts from as -1 - index.
    int previous = 0;
  };
  struct Goal {
    // A box that every end lies in, to steer by.
    Box cells;
    // What it costs to stop in a square, facing one way, and by which doorway.
    std::function<std::optional<std::pair<int, std::optional<std::size_t>>>(Cell, Heading)> stop;
    int dearest = 0;
  };

  static unsigned bitOf(Heading heading) { return 2U << (static_cast<unsigned>(heading) / 2); }
  int costOfEntering(Cell cell, Heading heading) const;
  std::optional<Route> search(const std::vector<Doorway>& starts, const Goal& goal);

  const Ground& ground_;
  std::vector<std::uint8_t> ways_;
  std::vector<Visit> visits_;
  int search_ = 0;
};

}  // namespace tenfoot
