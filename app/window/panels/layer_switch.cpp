#include "window/panels/layer_switch.h"

#include "language/wording.h"
#include "plot/figures/legend.h"
#include "window/widgets/appearance.h"

#include <QBoxLayout>

namespace separatrix::app {
namespace {

/// In line with the switch's words.
constexpr int detailIndent = 21;

QString detailOf(LayerId layer, const QList<Key>& keys) {
    QStringList lines;
    for (const Key& key : keys) {
        if (key.layer != layer)
            continue;
        if (key.absence)
            lines.append(Wording::reason(*key.absence));
        else if (layer == LayerId(Overlay::Search) && !key.detail.isEmpty())
            lines.append(key.name + ": " + Wording::unbroken(key.detail));
        else if (!key.detail.isEmpty())
            lines.append(Wording::unbroken(key.detail));
    }
    return lines.join('\n');
}

} // namespace

LayerSwitch::LayerSwitch(Document& document, LayerId layer)
    : layer_(layer), toggle_(new QCheckBox(layerTitle(layer))), detail_(detailLabel()) {
    toggle_->setObjectName(layerName(layer));
    toggle_->setFocusPolicy(Qt::TabFocus);
    toggle_->setToolTip("<span>" + layerMeaning(layer) + "</span>");
    connect(toggle_, &QCheckBox::clicked, this,
            [&document, layer](bool on) { document.showLayer(layer, on); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(toggle_);
    addBelow(detail_);
    detail_->hide();
}

void LayerSwitch::addBelow(QWidget* widget) {
    auto* indented = new QHBoxLayout;
    indented->setContentsMargins(detailIndent, widget == detail_ ? 0 : 3, 0, 0);
    indented->addWidget(widget);
    static_cast<QVBoxLayout*>(layout())->addLayout(indented);
}

void LayerSwitch::refresh(const Scene& scene, const QList<Key>& keys) {
    toggle_->setChecked(scene.shows(layer_));
    const QString detail = detailOf(layer_, keys);
    detail_->setText(detail);
    detail_->setVisible(!detail.isEmpty());
}

QPixmap swatchPixmap(const Swatch& swatch, QSize size, double pixelRatio) {
    QPixmap pixmap(size * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    drawSwatch(painter, windowTheme(), QRectF({}, size), swatch, {});
    return pixmap;
}

} // namespace separatrix::app
