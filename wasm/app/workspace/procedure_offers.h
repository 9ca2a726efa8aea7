#pragma once

#include "workspace/workspace.h"

namespace tenfoot {

struct ProcedureOffer {
  std::string id;
  std::string name;
  // Of one of the referee's own.
  std::string_view text;

  ProcedureChoice choice() const { return text.empty() ? ProcedureChoice(id) : ProcedureChoice("", std::string(text)); }
};

// Tenfoot's, the library's and the open dungeon's.
std::vector<ProcedureOffer> procedureOffers(const Workspace& workspace);
// Refuses an id that is no longer on offer.
ProcedureChoice procedureChoice(const Workspace& workspace, std::string_view id);
// The author's procedure, where a reader is rolling one; otherwise null.
const OwnProcedure* procedureOnShow(const Workspace& workspace);

}  // namespace tenfoot
