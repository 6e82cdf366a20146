#include "window/panels/curve_strip.h"

#include "plot/charts/charts.h"
#include "window/widgets/appearance.h"

#include <QBoxLayout>

namespace separatrix::app {

CurveStrip::CurveStrip(Session& session) : session_(session), play_(playButton()) {
    setObjectName("curveStrip");
    play_->setObjectName("playSweep");
    showPlaying(*play_, false, tr("Sweep"));
    chart_->setObjectName("errorCurve");
    chart_->setToolTip(tr("The share of points missed at each value of the parameter. Drag to change it."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 7, 10, 7);
    row->setSpacing(10);
    row->addWidget(play_, 0, Qt::AlignTop);
    row->addWidget(chart_, 1);
    connect(play_, &QPushButton::clicked, &session.sweep, &Sweep::toggle);
    connect(chart_, &QSlider::actionTriggered, this, [this] { moveTo(chart_->sliderPosition()); });
    connect(chart_, &ChartSlider::pointedAt, this, [this](double value) { moveTo(stops_.nearest(value)); });
    connect(&session.sweep, &Sweep::playingChanged, &session.analysis, &LiveAnalysis::schedule);
    connect(&session.analysis, &LiveAnalysis::updated, this, &CurveStrip::refresh);
    setTheme(windowTheme());
}

void CurveStrip::setTheme(const Theme& theme) {
    chart_->setTheme(theme);
    growth_ = std::pow(theme.scale, 0.7);
    setRoom(room_);
}

void CurveStrip::setRoom(int height) {
    room_ = height;
    setFixedHeight(qRound(std::clamp(0.25 * height, 124 * growth_, 172 * growth_)));
}

void CurveStrip::moveTo(int stop) {
    session_.sweep.pause();
    if (session_.document.presentation().sweptParameter())
        session_.document.present(
            [&](Presentation& presentation) { setSweptValue(presentation, stops_.at(stop)); });
}

void CurveStrip::refresh() {
    const Scene scene = session_.scene();
    if (!scene.shows(Overlay::ErrorCurve))
        return;
    const Method method = scene.presentation().chosen;
    const std::optional<std::size_t> swept = scene.presentation().sweptParameter();
    showPlaying(*play_, session_.sweep.isPlaying(), session_.sweep.isPlaying() ? tr("Pause") : tr("Sweep"));
    play_->setEnabled(swept.has_value());
    const ChartCursor cursor = Charts::atParameter(scene);
    stops_ = swept ? SliderStops(infoOf(method).parameters[*swept], scene.analysis->data) : SliderStops();
    chart_->setRange(0, stops_.last());
    chart_->setValue(stops_.nearest(cursor.x.value_or(0)));
    chart_->display(
        scene.analysis->errorCurves[method],
        [&](const Theme& theme) { return Charts::ofErrorCurve(scene, theme); }, cursor);
}

} // namespace separatrix::app
