#include "plot/axes.h"

#include "plot/ticks.h"

#include <qcustomplot.h>

namespace separatrix::app {
namespace {

/// It waits for Axes::redraw(), where QCustomPlot would replot at every resize.
class PatientPlot : public QCustomPlot {
public:
    using QCustomPlot::QCustomPlot;

protected:
    void resizeEvent(QResizeEvent*) override {}
};

Rect withEqualScales(const Rect& wanted, QSize area) {
    const double pixel = std::max(wanted.width() / area.width(), wanted.height() / area.height());
    const Point half{pixel * area.width() / 2, pixel * area.height() / 2};
    const Point centre = wanted.centre();
    return {centre.x - half.x, centre.x + half.x, centre.y - half.y, centre.y + half.y};
}

void styleAxis(QCPAxis& axis, const Theme& theme) {
    const QPen line(theme.muted, theme.scale);
    axis.setBasePen(line);
    axis.setTickPen(line);
    axis.setTickLength(0, qRound(4 * theme.scale));
    axis.setTickLabelPadding(qRound(3 * theme.scale));
    axis.setLabelPadding(qRound(4 * theme.scale));
    axis.setTickLabelColor(theme.muted);
    axis.setLabelColor(theme.ink);
    axis.setTickLabelFont(theme.font(12.5));
    axis.setLabelFont(theme.font(14));
    axis.grid()->setPen(QPen(theme.gridLine, theme.scale));
    axis.grid()->setZeroLinePen(QPen(mixed(theme.gridLine, theme.muted, 0.3), theme.scale));
}

void fillAxis(QCPAxis& axis, double from, double to, const Ticks& ticks, const QString& name, int length) {
    axis.setRange(from, to);
    axis.ticker().staticCast<QCPAxisTickerText>()->setTicks(ticks.labels);
    axis.setLabel(QFontMetrics(axis.labelFont()).elidedText(name.simplified(), Qt::ElideRight, length));
}

class Content : public QCPLayerable {
public:
    Content(QCustomPlot* plot, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, "main"), paint_(std::move(paint)) {}

protected:
    QRect clipRect() const override { return mParentPlot->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter*) const override {}
    void draw(QCPPainter* painter) override { paint_(*painter); }

private:
    std::function<void(QPainter&)> paint_;
};

} // namespace

Axes::Axes(QWidget* parent, std::function<void(QPainter&)> content)
    : plot_(std::make_unique<PatientPlot>(parent)) {
    new Content(plot_.get(), std::move(content)); // the plot owns it
    plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
    plot_->setFocusPolicy(Qt::NoFocus);
    // Nothing is drawn on the overlay, and its own buffer would cost a blend of the whole plot.
    plot_->layer("overlay")->setMode(QCPLayer::lmLogical);
    plot_->axisRect()->setAutoMargins(QCP::msNone);
    plot_->axisRect()->setMinimumSize(1, 1);
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        axis->setTicker(QSharedPointer<QCPAxisTickerText>::create());
        axis->setSubTicks(false);
        // Else it would typeset 1e-9 as a power, wider than the room that was measured for it.
        axis->setNumberFormat("g");
    }
}

Axes::~Axes() = default;

Mapping Axes::arrange(const AxesSpec& spec, const Theme& theme, QSize size) {
    const QFontMetricsF metrics(theme.font(12.5));
    const double besideLabels = QFontMetricsF(theme.font(14)).height() + 14 * theme.scale;
    QMargins margins(0, qRound(10 * theme.scale), qRound(14 * theme.scale),
                     qCeil(metrics.height() + besideLabels));

    // The left margin depends on the labels, which depend on the view, which depends on the margin.
    double labelWidth = metrics.horizontalAdvance("−00");
    QRect area;
    Rect view;
    Point step;
    for (int pass = 0; pass < 2; ++pass) {
        margins.setLeft(qCeil(labelWidth + besideLabels));
        area = QRect(QPoint(margins.left(), margins.top()), size.shrunkBy(margins).expandedTo({16, 16}));
        view = spec.equalScales ? withEqualScales(spec.wanted, area.size()) : spec.wanted;
        step = {Ticks::stepFor(view.x0, view.x1, area.width(), metrics),
                roundNumberAbove(2.4 * metrics.height() * view.height() / area.height())};
        labelWidth = std::max(labelWidth, Ticks(view.y0, view.y1, step.y).widestLabel(metrics));
    }
    const Mapping mapping(view, area);
    Ticks xTicks(view.x0, view.x1, step.x);
    for (auto tick = xTicks.labels.begin(); tick != xTicks.labels.end(); ++tick) {
        const double x = mapping.toPixel({tick.key(), view.y0}).x();
        if (std::min(x, size.width() - x) < metrics.horizontalAdvance(*tick) / 2)
            tick->clear();
    }

    size_ = size;
    plot_->setBackground(theme.paper);
    // QCustomPlot measures up from QRect::bottom(), which is one unit short of the edge.
    plot_->axisRect()->setMargins(margins + QMargins(0, 1, 0, -1));
    styleAxis(*plot_->xAxis, theme);
    styleAxis(*plot_->yAxis, theme);
    fillAxis(*plot_->xAxis, view.x0, view.x1, xTicks, spec.xName, area.width());
    fillAxis(*plot_->yAxis, view.y0, view.y1, Ticks(view.y0, view.y1, step.y), spec.yName, area.height());
    return mapping;
}

void Axes::redraw() {
    // QCustomPlot reads the ratio only once, and the window may since have moved to another screen.
    plot_->setBufferDevicePixelRatio(plot_->devicePixelRatioF());
    plot_->resize(size_);
    plot_->setViewport(QRect({}, size_));
    plot_->replot(QCustomPlot::rpQueuedRefresh);
}

QPicture Axes::record(Part part) {
    plot_->setBackground(Qt::NoBrush);
    plot_->layer("grid")->setVisible(part == Part::GridLines);
    // Hiding an axis would hide its grid too, so only its words go.
    const std::array names{std::pair(plot_->xAxis, plot_->xAxis->label()),
                           std::pair(plot_->yAxis, plot_->yAxis->label())};
    for (const auto& [axis, name] : names) {
        axis->setTickLabels(part == Part::AxesAndLabels);
        axis->setLabel(part == Part::AxesAndLabels ? name : QString());
    }
    QPicture picture;
    QCPPainter painter(&picture);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    plot_->toPainter(&painter, size_.width(), size_.height());
    painter.end();
    for (const auto& [axis, name] : names)
        axis->setLabel(name);
    return picture;
}

} // namespace separatrix::app
