#include "adventure/mentions.h"

#include "dungeon/prose.h"

namespace tenfoot {
namespace {

using TextVisitor = std::function<void(RuleText&)>;

void eachText(Content& content, const TextVisitor& visit) {
  if (auto* feature = content.as<Feature>()) visit(feature->secret);
  if (auto* description = content.as<Description>()) visit(description->secret);
  if (auto* monster = content.as<Monster>()) visit(monster->notes);
}

void eachText(Space& space, const TextVisitor& visit) {
  for (Content& content : space.contents) eachText(content, visit);
}

void eachText(Area& area, const TextVisitor& visit) {
  for (RuleText* text : {&area.aim, &area.offer, &area.views}) visit(*text);
}

void eachText(Role& role, const TextVisitor& visit) {
  visit(role.weakness);
  visit(role.rumour);
  if (role.waiting) eachText(*role.waiting, visit);
}

void eachText(Situation& situation, const TextVisitor& visit) {
  for (Telling* told : {&situation.history, &situation.present, &situation.doom, &situation.hook}) visit(told->text);
  for (Rumour& rumour : situation.rumours) visit(rumour.told.text);
}

void eachText(Wandering& wandering, const TextVisitor& visit) {
  for (Wanderer& row : wandering.rows) {
    visit(row.told.text);
    visit(row.secret);
  }
}

class Renaming {
 public:
  explicit Renaming(Work& work) : dungeon_(work.dungeon) {
    followEditedLeaders();
    const Change& touched = dungeon_.touched();
    for (const auto& [id, before] : touched.of<RoleId>()) {
      const Role* role = dungeon_.find(id);
      // A situation's texts are written before all of its roles have names.
      isDue_ = isDue_ || (role != nullptr && role->billing != Billing::Key &&
                          (before ? before->name != role->name : role->situation != SituationId::None));
    }
    for (const auto& [id, before] : touched.of<AreaId>()) {
      // Newcomers who take an area are not those who were spoken of.
      if (before && dungeon_.find(id) != nullptr && before->name != dungeon_[id].name && !work.restocking)
        renamed_.insert(id);
    }
    for (const auto& [id, before] : touched.of<SpaceId>())
      hasRenamedRoom_ =
          hasRenamedRoom_ || (before && dungeon_.find(id) != nullptr && before->name != dungeon_[id].name);
  }

  void run() {
    const bool everywhere = isDue_ || !renamed_.empty();
    if (everywhere || hasRenamedRoom_) refreshEach<SituationId>();
    if (!everywhere) return;
    refreshEach<SpaceId>();
    refreshEach<AreaId>();
    refreshEach<RoleId>();
    refreshEach<WanderingId>();
  }

 private:
  void followEditedLeaders() {
    std::vector<std::pair<RoleId, std::string>> names;
    for (const auto& [id, before] : dungeon_.touched().of<SpaceId>()) {
      for (const Content& content : dungeon_.find(id) == nullptr ? std::span<const Content>() : dungeon_[id].contents) {
        const Monster* monster = content.as<Monster>();
        if (monster != nullptr && dungeon_.find(content.role) != nullptr && !monster->creature.name.empty() &&
            monster->creature.name != dungeon_[content.role].name)
          names.emplace_back(content.role, monster->creature.name);
      }
    }
    for (auto& [role, name] : names) dungeon_.edit(role).name = std::move(name);
  }

  Clause current(const Clause& mention) const {
    if (mention.mechanic == Mechanic::Role && dungeon_.find(RoleId{mention.subject}) != nullptr)
      return mentionOf(dungeon_, RoleId{mention.subject});
    if (mention.mechanic == Mechanic::Faction && renamed_.contains(AreaId{mention.subject}))
      return mentionOf(dungeon_, AreaId{mention.subject});
    if (mention.mechanic == Mechanic::Room && dungeon_.find(SpaceId{mention.subject}) != nullptr)
      return mentionOf(dungeon_, SpaceId{mention.subject});
    return mention;
  }

  template <typename Id>
  void refreshEach() {
    for (const Id id : dungeon_.idsFrom(Id{})) {
      bool isStale = false;
      // Looking alters nothing, but shares its list with rewriting.
      eachText(const_cast<RecordOf<Id>&>(dungeon_[id]), [&](const RuleText& text) {
        isStale = isStale || std::ranges::any_of(text, [&](const Clause& clause) {
                    return clause.isMention() && current(clause) != clause;
                  });
      });
      if (!isStale) continue;
      eachText(dungeon_.edit(id), [&](RuleText& text) {
        for (Clause& clause : text) clause = current(clause);
      });
    }
  }

  Dungeon& dungeon_;
  std::set<AreaId> renamed_;
  bool isDue_ = false;
  bool hasRenamedRoom_ = false;
};

}  // namespace

void refreshMentions(Work& work) { Renaming(work).run(); }

}  // namespace tenfoot
