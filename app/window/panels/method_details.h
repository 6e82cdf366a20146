#pragma once

#include "window/panels/confusion_matrix.h"
#include "window/session.h"
#include "window/slider_stops.h"
#include "window/widgets/number_field.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace separatrix::app {

/// What opens under the chosen method: its sliders, its numbers, its confusion matrix, and the key to what
/// it draws besides its boundary.
class MethodDetails : public QWidget {
    Q_OBJECT

public:
    explicit MethodDetails(Session& session);

    void refresh(const Scene& scene);

private:
    struct Control {
        QLabel* name = nullptr;
        QSlider* slider = nullptr;
        NumberField* field = nullptr;
        SliderStops stops;
    };

    Control makeControl(std::size_t index, QGridLayout& grid);
    void showKeys(const Scene& scene);
    void set(std::size_t index, double value);

    Session& session_;
    std::vector<Control> controls_;
    QLabel* facts_;
    ConfusionMatrix* confusion_ = new ConfusionMatrix;
    QGridLayout* keyGrid_ = new QGridLayout;
    std::vector<std::pair<QLabel*, QLabel*>> keyRows_; ///< a swatch and its name
};

} // namespace separatrix::app
