#include "workspace/procedure_offers.h"

#include "support/text.h"

namespace tenfoot {

std::vector<ProcedureOffer> procedureOffers(const Workspace& workspace) {
  std::vector<ProcedureOffer> offers;
  for (const Procedure& procedure : allProcedures())
    offers.push_back({std::string(procedure.id), std::string(procedure.name)});
  for (const Kept& kept : workspace.kept) {
    if (kept.kind == Kept::Kind::Procedure) offers.push_back({keyOfProcedure(kept.text), kept.name, kept.text});
  }
  for (const ProcedureId id : workspace.dungeon().idsFrom(ProcedureId{})) {
    const OwnProcedure& own = workspace.dungeon()[id];
    if (std::ranges::contains(offers, own.key, &ProcedureOffer::id)) continue;
    const bool hasNamesake = std::ranges::contains(offers, own.name, &ProcedureOffer::name);
    offers.push_back({own.key, hasNamesake ? own.name + " (as it was)" : own.name, own.text});
  }
  return offers;
}

ProcedureChoice procedureChoice(const Workspace& workspace, std::string_view id) {
  for (const ProcedureOffer& offer : procedureOffers(workspace)) {
    if (offer.id == id) return offer.choice();
  }
  refuse("that procedure is no longer in the library");
}

const OwnProcedure* procedureOnShow(const Workspace& workspace) {
  return workspace.usage == Usage::Generating ? ownProcedure(workspace.dungeon(), workspace.dungeon().header.procedure)
                                              : nullptr;
}

}  // namespace tenfoot
