#pragma once

#include "plot/scene.h"

#include <QCoreApplication>

namespace separatrix::app {

/// The picture of weight space, in which each line of the main plot is a point.
class WeightScene {
    Q_DECLARE_TR_FUNCTIONS(WeightScene)

public:
    /// With no window, the analysis chooses one that suits the data.
    static Request request(const Contents& contents, const std::optional<WeightWindow>& window);
    static AxesSpec axes(const WeightWindow& window);
    static void paint(Canvas& canvas, const Scene& scene);
    /// If anything is absent, the first says why.
    static QList<Key> keys(const Scene& scene, const Theme& theme);

private:
    static void paintErrors(Canvas& canvas, const WeightPicture& picture);
    static void paintConstraints(Canvas& canvas, const Scene& scene, const WeightSpace& space);
    static void paintPath(Canvas& canvas, const Scene& scene, const WeightSpace& space);
    static void paintMethods(Canvas& canvas, const Scene& scene, const WeightSpace& space);
};

} // namespace separatrix::app
