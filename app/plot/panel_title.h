#pragma once

#include "plot/scene.h"

#include <QFontMetricsF>

namespace separatrix::app {

/// The two lines over a plot that stands beside others.
class PanelTitle {
    Q_DECLARE_TR_FUNCTIONS(PanelTitle)

public:
    explicit PanelTitle(const Scene& panel);

    // Each says as much as fits in `width`.
    QString method(const QFontMetricsF& metrics, double width) const;
    QString errors(const QFontMetricsF& metrics, double width) const;
    /// Whether method() would give every parameter.
    bool methodFits(const QFontMetricsF& metrics, double width) const;

private:
    // The fullest first.
    QStringList methods_;
    QStringList errors_;
};

} // namespace separatrix::app
