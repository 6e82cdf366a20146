#pragma once

// The groups of members that a document holds, each read and written side by side.

#include "document/contents.h"
#include "formats/document/json_value.h"
#include "formats/progress.h"
#include "formats/text/json_writer.h"

namespace separatrix::app {

void writeSearch(JsonWriter& json, const SearchSettings& search);
SearchSettings searchIn(const JsonValue& search);

void writePoints(JsonWriter& json, const PointList& points, const Progress& progress = {});
PointList pointsIn(const JsonValue& list);

void writePages(JsonWriter& json, const Pages& pages);
Pages pagesIn(const JsonValue& list);

// These are members of the object at hand, and no objects themselves.

void writeSetup(JsonWriter& json, const Setup& setup);
Setup setupIn(const JsonValue& object);

void writePresentation(JsonWriter& json, const Presentation& shown);
Presentation presentationIn(const JsonValue& object);

} // namespace separatrix::app
