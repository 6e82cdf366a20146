#include "window/panels/method_details.h"

#include "language/wording.h"
#include "plot/figures/legend.h"
#include "window/panels/layer_switch.h"
#include "window/widgets/appearance.h"
#include "window/widgets/no_wheel.h"

#include <QBoxLayout>

namespace separatrix::app {

MethodDetails::MethodDetails(Session& session) : session_(session), facts_(detailLabel()) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(22, 0, 0, 6);
    column->setSpacing(3);
    std::size_t mostParameters = 0;
    for (const Method method : allMethods)
        mostParameters = std::max(mostParameters, infoOf(method).parameters.size());
    auto* sliders = new QGridLayout;
    sliders->setHorizontalSpacing(6);
    sliders->setColumnStretch(1, 1);
    column->addLayout(sliders);
    for (std::size_t index = 0; index < mostParameters; ++index)
        controls_.push_back(makeControl(index, *sliders));
    facts_->setObjectName("methodFacts");
    column->addWidget(facts_);
    column->addWidget(confusion_);
    column->addLayout(keyGrid_);
    keyGrid_->setVerticalSpacing(0);
    for (const int names : {1, 3})
        keyGrid_->setColumnStretch(names, 1);
}

MethodDetails::Control MethodDetails::makeControl(std::size_t index, QGridLayout& grid) {
    Control control{new QLabel, new NoWheel<QSlider>(Qt::Horizontal), new NumberField(tr("Value"))};
    control.slider->setObjectName(QStringLiteral("parameter%1").arg(index + 1));
    control.slider->setFocusPolicy(Qt::TabFocus);
    control.slider->setAccessibleName(tr("Value"));
    control.field->setObjectName(QStringLiteral("parameterValue%1").arg(index + 1));
    connect(control.slider, &QSlider::valueChanged, this,
            [this, index](int stop) { set(index, controls_[index].stops.at(stop)); });
    connect(control.field, &NumberField::entered, this, [this, index](double value) { set(index, value); });
    // Else the keys of the tools would go on being typed into the field.
    connect(control.field, &QLineEdit::returnPressed, control.slider, qOverload<>(&QWidget::setFocus));
    grid.addWidget(control.name, static_cast<int>(index), 0);
    grid.addWidget(control.slider, static_cast<int>(index), 1);
    grid.addWidget(control.field, static_cast<int>(index), 2);
    return control;
}

void MethodDetails::set(std::size_t index, double value) {
    const std::vector<Parameter>& parameters = infoOf(session_.document.presentation().chosen).parameters;
    if (index >= parameters.size())
        return;
    const Parameter& parameter = parameters[index];
    session_.sweep.pause();
    session_.document.present([&](Presentation& presentation) {
        presentation.swept = index;
        setSweptValue(presentation, std::clamp(parameter.whole ? std::round(value) : value, parameter.least,
                                               parameter.most));
    });
    // The field shows what was taken, even if that is what it had.
    session_.analysis.schedule();
}

void MethodDetails::refresh(const Scene& scene) {
    const Method method = scene.presentation().chosen;
    const Analysis& analysis = *scene.analysis;
    const std::vector<Parameter>& parameters = infoOf(method).parameters;
    const std::vector<double> values = scene.presentation().parameters.argumentsOf(method, analysis.data);
    for (std::size_t i = 0; i < controls_.size(); ++i) {
        Control& control = controls_[i];
        for (QWidget* part : std::array<QWidget*, 3>{control.name, control.slider, control.field})
            part->setVisible(i < parameters.size());
        if (i >= parameters.size())
            continue;
        const QSignalBlocker quiet(control.slider);
        control.stops = SliderStops(parameters[i], analysis.data);
        control.name->setText(QString::fromUtf8(parameters[i].name));
        control.name->setToolTip("<span>" + styleOf(method).parameterHint(i) + "</span>");
        control.slider->setToolTip(control.name->toolTip());
        control.slider->setAccessibleName(control.name->text());
        control.slider->setRange(0, control.stops.last());
        control.slider->setValue(control.stops.nearest(values[i]));
        // A default that comes from the data has more digits than anyone needs.
        control.field->setValue(
            snapTo(values[i], parameters[i].whole ? 1 : roundNumberBelow(values[i] / 1000)));
    }

    const Outcome<Score>& training = analysis.scores[method];
    const Outcome<Score>& test = analysis.testScores[method];
    const Outcome<RatedLine>& line = analysis.lines[method];
    facts_->setText(training.computed() && !training ? Wording::reason(training.why())
                    : line                           ? scene.equation(line->line)
                                                     : QString());
    facts_->setVisible(!facts_->text().isEmpty());
    const bool tested = test && scene.shows(Overlay::TestPoints);
    confusion_->setVisible(static_cast<bool>(training));
    if (training)
        confusion_->display(tested ? *test : *training, scene.setup().names,
                            (tested ? tr("test, called") : tr("called")) + " →");
    showKeys(scene);
}

void MethodDetails::showKeys(const Scene& scene) {
    QList<Key> keys = keysOf(scene, windowTheme());
    const Method method = scene.presentation().chosen;
    keys.removeIf([&](const Key& key) {
        return key.absence || key.name == layerTitle(method) ||
               (key.layer != LayerId(method) && key.layer != LayerId(Overlay::TestPoints));
    });
    while (std::ssize(keyRows_) < keys.size()) {
        const int place = static_cast<int>(keyRows_.size());
        const auto& [swatch, name] = keyRows_.emplace_back(new QLabel, detailLabel());
        name->setObjectName("methodKey");
        keyGrid_->addWidget(swatch, place / 2, place % 2 * 2);
        keyGrid_->addWidget(name, place / 2, place % 2 * 2 + 1);
    }
    for (qsizetype i = 0; const auto& [swatch, name] : keyRows_) {
        const Key key = keys.value(i++);
        swatch->setVisible(!key.name.isEmpty());
        name->setVisible(!key.name.isEmpty());
        // A new picture lays the panel out again, which a drag cannot afford at every frame.
        if (const QPixmap picture = swatchPixmap(key.swatch, {22, 16}, devicePixelRatioF());
            picture.toImage() != swatch->pixmap().toImage())
            swatch->setPixmap(picture);
        name->setText(listedName(key));
    }
}

} // namespace separatrix::app
