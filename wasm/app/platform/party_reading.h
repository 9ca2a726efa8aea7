#pragma once

#include "workspace/offers.h"

// The party, for the text view: shell/page/text/model.ts has the shapes.
namespace tenfoot {

// As a member of the open object. Those that only open a sheet are left out.
void writeOffers(JsonWriter& json, std::string_view key, const std::vector<Offer>& offers);
void writePlay(JsonWriter& json, const Workspace& workspace);

}  // namespace tenfoot
