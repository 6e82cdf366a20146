#include "plot/layers/layer.h"

namespace separatrix::app {

void Painting::drawMethod(Method method, const QString& moreDetail) const {
    const Outcome<RatedLine> rated = analysis.line(method);
    const QString name = Wording::method(method);
    if (!has(rated, name))
        return;
    const Stroke stroke = theme.strokeOf(method);
    // This one lies among the search's lines, and a clear edge lifts it out of them.
    if (method == Method::EqualMargins && scene.shows(LayerId::Search))
        canvas.draw(rated->line, {theme.paper, stroke.width + 4});
    canvas.draw(rated->line, stroke);
    constexpr std::size_t mostLayersWithRoom = 4;
    const bool roomy = scene.contents.presentation.layers.size() <= mostLayersWithRoom;
    canvas.label(rated->line, roomy ? name + '\n' + equation(rated->line) : name, stroke.colour);
    QStringList details{equation(rated->line), Wording::errors(rated->errors, rated->ties)};
    if (!moreDetail.isEmpty())
        details.append(moreDetail);
    canvas.describe({stroke, name, Wording::listed(details)});
}

void Painting::ring(const std::vector<std::size_t>& indices, const Stroke& stroke) const {
    if (indices.empty() || indices.size() > mostAdornments)
        return;
    for (const std::size_t index : indices)
        rings.push_back({analysis.data.points()[index].at, stroke});
    canvas.describe({RingSwatch{stroke}, QCoreApplication::translate("Layers", "its errors")});
}

void Painting::ringErrors(const Line& line, std::size_t errors, const Stroke& stroke) const {
    if (errors > 0 && errors <= mostAdornments)
        ring(misclassified(analysis.data, line, errors), stroke);
}

void Painting::drawCentroids(const QColor& joining) const {
    const Dataset& data = analysis.data;
    canvas.draw(Segment{data.centroid(Label::Positive), data.centroid(Label::Negative)},
                {joining, 1.3, Dash::Dots});
    for (const Label label : {Label::Positive, Label::Negative}) {
        canvas.cross(data.centroid(label), 8.5, {theme.paper, 5.5});
        canvas.cross(data.centroid(label), 7, {theme.colourOf(label), 2.5});
    }
}

} // namespace separatrix::app
