#pragma once

#include "window/session.h"

#include <QCheckBox>
#include <QLabel>

namespace separatrix::app {

/// A layer's switch, with its numbers or its excuse under it.
class LayerSwitch : public QWidget {
    Q_OBJECT

public:
    LayerSwitch(Document& document, LayerId layer);

    /// Puts `widget` under the numbers, in line with them.
    void addBelow(QWidget* widget);
    void refresh(const Scene& scene, const QList<Key>& keys);

private:
    LayerId layer_;
    QCheckBox* toggle_;
    QLabel* detail_;
};

/// A key's swatch as a small picture.
QPixmap swatchPixmap(const Swatch& swatch, QSize size, double pixelRatio);

} // namespace separatrix::app
