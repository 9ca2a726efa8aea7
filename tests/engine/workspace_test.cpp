#include "workspace/workspace.h"

#include <catch2/catch_test_macros.hpp>

#include "host.h"
#include "support/lair.h"
#include "workspace/offers.h"

namespace tenfoot {
namespace {

// As much of the page as the workspace uses.
struct FakePage {
  std::map<std::string, std::string> forms;
  std::map<std::string, std::map<std::size_t, std::string>> records;
  double clock = 0;
  int commits = 0;
};

FakePage& fakePage() {
  static FakePage page;
  return page;
}

}  // namespace

double host::milliseconds() { return fakePage().clock += 1; }
std::string host::newSeed() { return "moss"; }
std::string host::recallForm(const std::string& address) { return fakePage().forms[address]; }
void host::keepForm(const std::string& address, const std::string& json) { fakePage().forms[address] = json; }
void host::beginDungeon() { fakePage().records.clear(); }
void host::putRecord(const Record& record) {
  fakePage().records[std::string(record.section)][record.index] = record.text;
}
void host::commit(const std::string& /*name*/, const std::string& /*summary*/) { ++fakePage().commits; }

namespace test {
namespace {

void settle(Workspace& workspace) {
  while (workspace.work()) continue;
}

void begin(Workspace& workspace) {
  fakePage() = {};
  workspace.startFresh();
  settle(workspace);
}

std::string storedSave() {
  std::string save = R"({"format":"tenfoot","version":2)";
  for (const auto& [section, records] : fakePage().records) {
    std::vector<std::string> texts;
    for (const auto& [index, text] : records) texts.push_back(text);
    save += phrase(R"(,"{}":[{}])", section, joined(texts, ","));
  }
  return save + '}';
}

bool isOffered(const Workspace& workspace, std::string_view id) {
  return std::ranges::contains(offersFor(workspace, SpaceId{1}), id, &Offer::id);
}

}  // namespace

TEST_CASE("a command waits for the end of the frame, and is then stored", "[workspace]") {
  Workspace workspace;
  begin(workspace);
  bool done = false;
  workspace.run(command::Rename{"Ib"}, [&] { done = true; });
  CHECK((workspace.dungeon().header.name != "Ib" && !done));
  CHECK(workspace.work());
  CHECK((workspace.dungeon().header.name == "Ib" && done));
  CHECK(Session::open(storedSave())->save() == workspace.session().save());
}

TEST_CASE("a refusal is a toast, and drops what was to follow", "[workspace]") {
  Workspace workspace;
  begin(workspace);
  std::string story;
  workspace.run(command::SetLevel{SpaceId{1}, 500});
  workspace.commands.later([&] { story += "closed"; }, [&] { story += "kept open"; });
  workspace.commands.afterwards([&] { story += "discarded"; });
  settle(workspace);
  CHECK(story == "kept open");
  CHECK(workspace.toast.text == "Expected a whole number from 1 to 100.");
  CHECK(workspace.dungeon().actions.size() == 1);
}

TEST_CASE("long work shows progress, and cancelling it leaves the dungeon and the form", "[workspace]") {
  Workspace workspace;
  begin(workspace);
  const std::string before = workspace.session().save();
  bool discarded = false;
  workspace.run(command::Grow{.rooms = 500});
  workspace.commands.afterwards([&] { discarded = true; });
  workspace.work();
  CHECK(workspace.commands.progress());
  workspace.cancel();
  settle(workspace);
  CHECK((!workspace.commands.progress() && !discarded));
  CHECK(workspace.session().save() == before);
}

TEST_CASE("real dice that have been entered outlive the page", "[workspace]") {
  Workspace first;
  begin(first);
  first.run(command::Set{{{"play.real-dice", "all"}}});
  settle(first);
  first.run(command::RollDice{"3d6"});
  first.commands.enterFace(6);
  first.commands.enterFace(2);
  first.commands.takeBackFace();
  first.commands.enterFace(5);
  settle(first);
  Workspace second;
  REQUIRE(second.open(storedSave(), false).empty());
  second.resumeDice();
  settle(second);
  CHECK((second.commands.dieWanted() && second.commands.facesEntered() == 2));
  second.commands.enterFace(4);
  settle(second);
  CHECK(second.dungeon().log.back().total() == 15);
  CHECK(fakePage().forms["dice"].empty());
}

TEST_CASE("a store of version 1 is left alone until its first change, and then rewritten whole", "[workspace]") {
  fakePage() = {};
  Workspace workspace;
  REQUIRE(workspace.open(readSample("saves/version-1-edited.json"), false).empty());
  settle(workspace);
  CHECK(fakePage().commits == 0);
  workspace.undo();
  settle(workspace);
  CHECK(Session::open(storedSave())->save() == workspace.session().save());
}

TEST_CASE("a lone player is offered only what has been found, on the card that shows it", "[workspace]") {
  const Lair lair("bx", R"("play.solo":"on")", [](Exit& door) { door.state = ExitState::Locked; });
  Workspace workspace;
  REQUIRE(workspace.open(lair.session->save(), false).empty());
  const auto offered = [&](Offer::Place place) {
    std::vector<Offer> offers = offersFor(workspace, lair.guardroom);
    std::erase_if(offers, [&](const Offer& offer) { return offer.place != place; });
    return offers;
  };
  CHECK(doorOffers(workspace, lair.south).empty());
  workspace.explore(lair.east);
  settle(workspace);
  CHECK(workspace.roomDue);
  CHECK(offered(Offer::Place::Top).at(0).label == "Encounter 4 goblins");
  CHECK(offered(Offer::Place::Loot).empty());
  workspace.run(Request{.command = command::Search{}, .script = {.faces = {1}}});
  settle(workspace);
  const std::vector<Content>& shown = workspace.shown()[lair.guardroom].contents;
  CHECK(shown.at(offered(Offer::Place::Card).at(0).thing).kind() == ContentKind::Monster);
  CHECK(shown.at(offered(Offer::Place::Loot).at(3).thing).kind() == ContentKind::Treasure);
  workspace.explore(lair.south);
  settle(workspace);
  CHECK(doorOffers(workspace, lair.south).size() == 3);
}

TEST_CASE("between visits the map offers a restocking, and then the next visit", "[workspace]") {
  Workspace workspace;
  begin(workspace);
  std::vector<Interlude> offered;
  for (const Command& command :
       std::vector<Command>{command::Turn{}, command::EndVisit{}, command::Restock{}, command::Turn{}}) {
    workspace.run(command);
    settle(workspace);
    offered.push_back(workspace.interlude());
  }
  CHECK(offered == std::vector{Interlude::None, Interlude::Restocking, Interlude::Entering, Interlude::None});
  CHECK(workspace.settings().text("restock.variant") == "rooms");
}

TEST_CASE("a room offers a lone player none of the referee's tools, and a reader nothing", "[workspace]") {
  Workspace workspace;
  begin(workspace);
  CHECK((isOffered(workspace, "add-exit") && isOffered(workspace, "reveal-secrets")));
  workspace.run(command::Set{{{"play.solo", "on"}}});
  settle(workspace);
  CHECK((isOffered(workspace, "notes") && isOffered(workspace, "mark-space:cleared")));
  CHECK((!isOffered(workspace, "add-exit") && !isOffered(workspace, "reveal-secrets")));
  workspace.usage = Usage::Reading;
  CHECK(offersFor(workspace, SpaceId{1}).empty());
  CHECK(!workspace.run(command::Rename{"Ib"}));
}

}  // namespace test
}  // namespace tenfoot
