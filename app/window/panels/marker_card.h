#pragma once

#include "plot/views/plot_view.h"
#include "window/session.h"
#include "window/widgets/number_field.h"

#include <QLabel>

namespace separatrix::app {

/// The current marker: where it is, what the chosen method says and why, and what the others on show would
/// say.
class MarkerCard : public QFrame {
    Q_OBJECT

public:
    MarkerCard(Session& session, PlotView& plot);

    void startTyping(const Scene& scene);
    /// The methods whose verdicts the card lists.
    static Needs needs(const Scene& scene);

private:
    void moveMarker(double Point::*axis, double value);
    void refresh(const Scene& scene);
    static QString verdictsOf(const Scene& scene);

    Session& session_;
    NumberField* x_;
    NumberField* y_;
    QLabel* verdict_;
    QLabel* details_ = new QLabel;
};

} // namespace separatrix::app
