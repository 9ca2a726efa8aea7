#pragma once

#include "commands/thing_text.h"
#include "sheets/form.h"
#include "ui/widgets.h"

// The fields in which the referee writes a thing.
namespace tenfoot {

Form::Answers thingAnswers(const Content& content);
void drawThingFields(Ui& ui, Column& column, Form& form);
// Only what has been changed, so that the rest still follows from the thing's facts.
ThingText thingTextFrom(Form& form, bool hasStatistics);

}  // namespace tenfoot
