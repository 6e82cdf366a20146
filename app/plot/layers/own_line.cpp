#include "plot/layers/own_line.h"

namespace separatrix::app {

void OwnLineLayer::paint(const Painting& painting) const {
    const Segment handles = ownLineOf(painting.setup());
    const Stroke stroke = painting.theme.ownStroke();
    const QString name = infoOf(LayerId::OwnLine).title();
    if (const std::optional<Line> line = lineThrough(handles)) {
        painting.canvas.draw(*line, stroke);
        QStringList details;
        const Outcome<RatedLine>& rated = painting.analysis.ownLine;
        if (rated)
            details = {Wording::errors(rated->errors, rated->ties), Wording::gap(rated->marginGap),
                       Wording::margin(rated->margin)};
        painting.canvas.label(*line, (name + '\n' + Wording::listed(details)).trimmed(), stroke.colour);
        details.prepend(painting.equation(*line));
        painting.canvas.describe({stroke, name, Wording::listed(details)});
        if (rated)
            painting.ringErrors(rated->line, rated->errors, {stroke.colour, 2.5});
    }
    if (painting.canvas.surface().kind == Surface::Kind::Screen) {
        painting.canvas.handle(handles.from, stroke.colour);
        painting.canvas.handle(handles.to, stroke.colour);
    }
}

} // namespace separatrix::app
