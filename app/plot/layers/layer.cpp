#include "plot/layers/layer.h"

#include "plot/placing.h"

namespace separatrix::app {

void Painting::ring(std::span<const Point> points, const Stroke& stroke) const {
    if (points.size() <= mostAdornments)
        for (const Point point : points)
            rings.push_back({point, stroke});
}

void Painting::keepClear(std::span<const LabelledPoint> points) const {
    for (const QRectF& box : footprintsOf(points, canvas.mapping(), ringRadius(marks.radius) * theme.scale))
        canvas.keepClear(box);
}

void Painting::drawCentres(std::span<const LabelledPoint> centres, const QColor& joining) const {
    if (centres.size() == 2)
        canvas.draw(Segment{centres[0].at, centres[1].at}, {joining, 1.3, Dash::Dots});
    // Among many marks of its own colour, only a larger and darker cross can be found.
    const bool bold = marks.isDense() && !isSmallPlot(canvas.mapping(), theme);
    const double size = bold ? 1.4 : 1;
    for (const LabelledPoint& centre : centres) {
        canvas.cross(centre.at, 8.5 * size, {theme.paper, 5.5 * size});
        canvas.cross(centre.at, 7 * size,
                     {mixed(theme.colourOf(centre.label), theme.ink, bold ? 0.5 : 0), 2.5 * size});
    }
}

bool shadesProbability(const Scene& scene, Method method) {
    const Outcome<Evidence>& evidence = scene.analysis->evidence[method];
    const Presentation& shown = scene.presentation();
    // No other tint may be in its way.
    const bool alone = method == shown.chosen || !shown.shows(Overlay::ClassColours);
    return evidence && !evidence->probabilities.empty() && shown.featured() == method && alone &&
           !shown.shows(Overlay::ErrorBands);
}

void Describing::add(Swatch swatch, QString name, const QStringList& facts) const {
    keys.append({swatch, std::move(name), Wording::listed(facts), std::nullopt, layer});
}

void Describing::addAbsence(QString name, Absence reason) const {
    keys.append({{}, std::move(name), {}, reason, layer});
}

void Describing::addRings(std::size_t errors, const Stroke& stroke, const QString& name) const {
    if (errors > 0 && errors <= mostAdornments)
        add(RingSwatch{stroke, RingSwatch::Kind::Error},
            !name.isEmpty() ? name : QCoreApplication::translate("Layers", "its errors"));
}

} // namespace separatrix::app
