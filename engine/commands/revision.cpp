#include "commands/revision.h"

#include "factions/restocking.h"
#include "support/text.h"

namespace tenfoot {

namespace {

// A thing that both runs made keeps its id, and no id of the former run goes to anything else.
void keepContentIds(const Dungeon& dungeon, Change& rerun, std::uint32_t firstNew) {
  rerun.header.nextContent = dungeon.header.nextContent;
  for (auto& [id, image] : rerun.of<SpaceId>()) {
    if (!image) continue;
    for (Content& content : image->contents) {
      if (numberOf(content.id) >= firstNew) content.id = ContentId::None;
    }
    std::vector<Content> alike = dungeon.orBlank(id).contents;
    std::erase_if(alike, [&](const Content& content) { return numberOf(content.id) < firstNew; });
    numberContents(image->contents, rerun.header.nextContent, alike);
  }
}

}  // namespace

void command::Revise::declare(JsonFields& fields) {
  fields.required("roll", roll, fromOne);
  fields.optional("total", total, anyNumber);
}

bool canRevise(const Dungeon& dungeon, std::size_t roll) {
  const Action& latest = dungeon.actions.back();
  return !latest.command.empty() && roll >= latest.firstRoll && roll < dungeon.log.size() &&
         dungeon.log[roll].table != nullptr;
}

Revision planRevision(const Dungeon& dungeon, const command::Revise& revise) {
  const auto index = static_cast<std::size_t>(revise.roll - 1);
  if (!canRevise(dungeon, index))
    refuseField("roll", "only the rolls of the latest action can be changed, and not its rulings");
  const Action& latest = dungeon.actions.back();
  const Roll& old = dungeon.log[index];

  Roll wanted = old;
  wanted.faces = {};
  if (revise.total) {
    const int total = *revise.total;
    if (total < old.dice.least() || total > old.dice.most())
      refuseField("total", phrase("expected a whole number from {} to {}", withCommas(old.dice.least()),
                                  withCommas(old.dice.most())));
    if (!old.dice.canTotal(total)) refuseField("total", phrase("{} cannot total {}", old.dice.text(), total));
    wanted.faces = Faces(old.dice.facesFor(total));
    wanted.source = RollSource::Picked;
  }
  Revision revision;
  FormerRun& former = revision.former;
  // To roll an area's restocking again is to roll all of it again.
  bool startsAfresh = false;
  for (std::size_t at = latest.firstRoll; at < dungeon.log.size(); ++at) {
    const Roll& roll = at == index ? wanted : dungeon.log[at];
    if (roll.table == nullptr) continue;
    if (roll.table->id == restockTable) startsAfresh = at == index;
    // The adventure's rolls come last, and concern every area.
    if (roll.table->id.starts_with("adventure.")) startsAfresh = false;
    if (at == index) former.revised = former.rolls.size();
    if (!startsAfresh || at == index) former.rolls.push_back(roll);
    if (const Space* space = dungeon.find(roll.space)) former.spaces.try_emplace(roll.space, *space);
  }
  // Undoing the action puts the dice back as they were, so a reroll from them would only repeat itself.
  former.afresh = {Random::mixed(Random::mixed(dungeon.header.dice.state, latest.revisions), index)};

  const auto earlier =
      static_cast<std::ptrdiff_t>(std::min<std::size_t>(latest.revisions, dungeon.log.size() - latest.firstRoll));
  revision.rulings.assign(dungeon.log.end() - earlier, dungeon.log.end());
  revision.rulings.push_back(
      {.ruling = SharedText(phrase("The referee {} \"{}\". It had given {}{}.",
                                   wanted.faces.empty() ? "rerolled" : "picked from", old.table->name, old.total(),
                                   old.row == nullptr ? "" : phrase(" ({})", old.result())))});
  return revision;
}

Change revisionOf(const Dungeon& dungeon, Change rerun, std::span<const Change* const> former) {
  keepContentIds(dungeon, rerun, former.front()->header.nextContent);
  recordKinds.forEach([&]<typename Id>(Id, std::string_view) {
    Images<Id>& images = rerun.of<Id>();
    std::set<std::uint32_t> covered;
    for (const auto& [id, image] : images) covered.insert(numberOf(id));
    // What only the former run touched goes back to how it stood before that.
    for (const Change* step : former) {
      for (const auto& [id, image] : step->of<Id>()) {
        if (covered.insert(numberOf(id)).second)
          images.emplace_back(id, image ? std::make_unique<RecordOf<Id>>(*image) : nullptr);
      }
    }
    std::erase_if(images, [&](const auto& entry) {
      const auto* now = dungeon.find(entry.first);
      return now != nullptr && entry.second ? *now == *entry.second : now == entry.second.get();
    });
  });
  rerun.header.revisions = dungeon.header.revisions + 1;
  rerun.revises = true;
  return rerun;
}

Change unmaking(const Dungeon& dungeon) {
  Change change;
  recordKinds.forEach([&]<typename Id>(Id first, std::string_view) {
    for (const Id id : dungeon.idsFrom(first)) change.of<Id>().emplace_back(id, nullptr);
  });
  return change;
}

}  // namespace tenfoot
