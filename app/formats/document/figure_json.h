#pragma once

#include "document/figure_settings.h"
#include "formats/document/json_value.h"
#include "formats/text/json_writer.h"

namespace separatrix::app {

void writeFigure(JsonWriter& json, const FigureSettings& figure);
FigureSettings figureIn(const JsonValue& object);

} // namespace separatrix::app
