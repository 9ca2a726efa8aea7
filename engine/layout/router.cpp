#include "layout/router.h"

#include <limits>
#include <queue>

namespace tenfoot {
namespace {

constexpr int stepCost = 10;
constexpr int turnCost = 16;
constexpr int besideWallCost = 7;
constexpr int besideCorridorCost = 25;
constexpr int junctionCost = 6;

// Where walls are thick, corridors run side by side only for want of any other way.
int costBesideCorridor(const Ground& ground) { return besideCorridorCost * (1 + 5 * ground.margin()); }

int squaresOutside(const Box& cells, Cell cell) { return gapBetween(cells, Box::around(cell, 0)); }

}  // namespace

Router::Router(const Ground& ground)
    : ground_(ground), ways_(ground.size()), visits_(cardinalHeadings.size() * ground.size()) {}

void Router::dig(const std::vector<Cell>& cells) {
  for (std::size_t at = 0; at < cells.size(); ++at) {
    ways_[ground_.indexOf(cells[at])] |= 1U;
    for (const Heading heading : cardinalHeadings) {
      if (at == 0 || cells[at - 1] + stepOf(heading) != cells[at]) continue;
      ways_[ground_.indexOf(cells[at - 1])] |= bitOf(heading);
      ways_[ground_.indexOf(cells[at])] |= bitOf(reversed(heading));
    }
  }
}

int Router::costOfEntering(Cell cell, Heading heading) const {
  if (isDug(cell)) {
    if (runs(cell, reversed(heading))) return stepCost;
    // Breaking through from one corridor into the next would leave a stub of wall with no thickness.
    return stepCost + (isDug(cell - stepOf(heading)) ? 2 * costBesideCorridor(ground_) : junctionCost);
  }
  int cost = stepCost;
  for (const int turn : {-90, 90}) {
    const Cell beside = cell + stepOf(turned(heading, turn));
    cost += isDug(beside)                                    ? costBesideCorridor(ground_)
            : ground_.isFree(beside) || ground_.margin() > 0 ? 0
                                                             : besideWallCost;
  }
  return cost;
}

// A*. Ties go to the lower visit, so that every platform finds the same route.
std::optional<Route> Router::search(const std::vector<Doorway>& starts, const Goal& goal) {
  using Entry = std::pair<int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  ++search_;
  const auto reach = [&](Cell cell, Heading heading, int cost, int previous) {
    if (!ground_.isFree(cell)) return;
    cost += costOfEntering(cell, heading);
    const int index = 4 * ground_.indexOf(cell) + static_cast<int>(heading) / 2;
    if (visits_[index].search == search_ && visits_[index].cost <= cost) return;
    visits_[index] = {search_, cost, previous};
    open.emplace(cost + stepCost * squaresOutside(goal.cells, cell), index);
  };
  for (int start = 0; start < std::ssize(starts); ++start)
    reach(starts[start].cell, starts[start].heading, starts[start].cost, -1 - start);

  Route route;
  int last = -1;
  for (int cheapest = goal.dearest; !open.empty() && open.top().first < cheapest;) {
    const auto [estimate, index] = open.top();
    open.pop();
    const Cell cell = ground_.cellOf(index / 4);
    const Heading heading = cardinalHeadings[index % 4];
    const int cost = visits_[index].cost;
    if (estimate > cost + stepCost * squaresOutside(goal.cells, cell)) continue;
    if (const auto stop = goal.stop(cell, heading); stop && cost + stop->first < cheapest) {
      cheapest = cost + stop->first;
      route.end = stop->second;
      last = index;
    }
    const bool facesCorridor = !isDug(cell) && isDug(cell + stepOf(heading));
    const int bend = turnCost + (facesCorridor ? costBesideCorridor(ground_) : 0);
    for (const int turn : {0, -90, 90}) {
      const Heading next = turned(heading, turn);
      reach(cell + stepOf(next), next, cost + (turn == 0 ? 0 : bend), index);
    }
  }
  if (last < 0) return std::nullopt;
  for (; last >= 0; last = visits_[last].previous) route.cells.push_back(ground_.cellOf(last / 4));
  std::ranges::reverse(route.cells);
  route.start = static_cast<std::size_t>(-1 - last);
  return route;
}

std::optional<Route> Router::between(const std::vector<Doorway>& starts, const std::vector<Doorway>& ends) {
  if (ends.empty()) return std::nullopt;
  Goal goal{.cells = Box::around(ends.front().cell, 0), .dearest = std::numeric_limits<int>::max()};
  for (const Doorway& end : ends) goal.cells = goal.cells.with(Box::around(end.cell, 0));
  goal.stop = [&](Cell cell, Heading heading) -> decltype(goal.stop(cell, heading)) {
    const auto end = std::ranges::find(ends, cell, &Doorway::cell);
    if (end == ends.end()) return std::nullopt;
    return {{end->cost + (reversed(heading) == end->heading ? 0 : turnCost), end - ends.begin()}};
  };
  return search(starts, goal);
}

std::optional<Route> Router::toAny(const std::vector<Doorway>& starts, const std::function<bool(Cell)>& isEnd,
                                   int squares) {
  Goal goal{.cells = ground_.cells(), .dearest = squares * stepCost + 2 * turnCost};
  goal.stop = [&](Cell cell, Heading heading) -> decltype(goal.stop(cell, heading)) {
    if (!isEnd(cell)) return std::nullopt;
    return {{0, std::nullopt}};
  };
  return search(starts, goal);
}

}  // namespace tenfoot
