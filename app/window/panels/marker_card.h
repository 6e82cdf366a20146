#pragma once

#include "plot/plot_view.h"
#include "window/number_field.h"
#include "window/session.h"

#include <QLabel>

namespace separatrix::app {

/// The current marker: where it is, what mean distance says and why, and what each line would say.
class MarkerCard : public QFrame {
    Q_OBJECT

public:
    MarkerCard(Session& session, PlotView& plot);

    void startTyping(const Scene& scene);
    /// The lines whose verdicts the card lists.
    static Needs needs(const Document& document);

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
