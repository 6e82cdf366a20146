#pragma once

#include "window/session.h"
#include "window/widgets/no_wheel.h"

#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace separatrix::app {

/// The slider for the errors allowed, with what is known of the fewest, and the key to the error bands.
class AllowanceControl : public QWidget {
    Q_OBJECT

public:
    explicit AllowanceControl(Document& document);

    void refresh(const Scene& scene, const QList<Key>& keys);

private:
    void showKey(const Scene& scene, const QList<Key>& keys);

    QSlider* slider_ = new NoWheel<QSlider>(Qt::Horizontal);
    QSpinBox* count_ = new NoWheel<QSpinBox>;
    QLabel* fewest_;
    QLabel* key_ = new QLabel;
};

} // namespace separatrix::app
