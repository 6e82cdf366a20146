#include "plot/axes.h"

#include "plot/eliding.h"
#include "plot/ticks.h"

#include <qcustomplot.h>

namespace separatrix::app {
namespace {

constexpr double tickSize = 12;
constexpr double nameSize = 13.5;

/// It waits for Axes::redraw(), where QCustomPlot would replot at every resize.
class PatientPlot : public QCustomPlot {
public:
    using QCustomPlot::QCustomPlot;

protected:
    void resizeEvent(QResizeEvent*) override {}
};

void styleAxis(QCPAxis& axis, const Theme& theme) {
    const QPen line(theme.muted, theme.scale);
    axis.setBasePen(line);
    axis.setTickPen(line);
    axis.setTickLength(0, qRound(4 * theme.scale));
    axis.setTickLabelPadding(qRound(3 * theme.scale));
    axis.setLabelPadding(qRound(2 * theme.scale));
    axis.setTickLabelColor(theme.muted);
    axis.setLabelColor(theme.ink);
    axis.setTickLabelFont(theme.font(tickSize));
    axis.setLabelFont(theme.font(nameSize));
    axis.grid()->setPen(QPen(theme.gridLine, theme.scale));
    axis.grid()->setZeroLinePen(QPen(mixed(theme.gridLine, theme.muted, 0.3), theme.scale));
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
        axis->setSubTicks(false);
        // Else it would typeset 1e-9 as a power, wider than the room that was measured for it.
        axis->setNumberFormat("g");
    }
}

Axes::~Axes() = default;

Mapping Axes::arrange(const AxesSpec& spec, const Theme& theme, QSize size) {
    const QFont tickFont = theme.font(tickSize);
    const QFontMetricsF metrics(tickFont);
    const QFontMetricsF nameMetrics(theme.font(nameSize));
    const double besideLabels = nameMetrics.height() + 11 * theme.scale;
    QMargins margins(0, qCeil(metrics.height() / 2), qRound(10 * theme.scale),
                     qCeil(metrics.height() + besideLabels));

    // The left margin depends on the labels, which depend on the view, which depends on the margin.
    double labelWidth = metrics.horizontalAdvance("−0");
    QRect area;
    Rect view;
    QSharedPointer<RoundTicker> yTicker;
    for (int pass = 0; pass < 2; ++pass) {
        margins.setLeft(qCeil(labelWidth + besideLabels));
        area = QRect(QPoint(margins.left(), margins.top()), size.shrunkBy(margins).expandedTo({16, 16}));
        view =
            spec.equalScales ? withEqualScales(spec.wanted, area.size()).value_or(spec.wanted) : spec.wanted;
        yTicker = QSharedPointer<RoundTicker>::create(Qt::Vertical, area.height(), tickFont);
        labelWidth = std::max(labelWidth, yTicker->widestLabel({view.y0, view.y1}));
    }
    plot_->xAxis->setTicker(
        QSharedPointer<RoundTicker>::create(Qt::Horizontal, area.width(), tickFont, margins.right()));
    plot_->yAxis->setTicker(yTicker);

    size_ = size;
    plot_->setBackground(theme.paper);
    // QCustomPlot measures up from QRect::bottom(), which is one unit short of the edge.
    plot_->axisRect()->setMargins(margins + QMargins(0, 1, 0, -1));
    styleAxis(*plot_->xAxis, theme);
    styleAxis(*plot_->yAxis, theme);
    plot_->xAxis->setRange(view.x0, view.x1);
    plot_->yAxis->setRange(view.y0, view.y1);
    plot_->xAxis->setLabel(elidedApart(spec.xName, {spec.yName}, nameMetrics, area.width()));
    plot_->yAxis->setLabel(elidedApart(spec.yName, {spec.xName}, nameMetrics, area.height()));
    return {view, area};
}

QStringList Axes::xTickLabels() const {
    return plot_->xAxis->ticker().staticCast<RoundTicker>()->labels(plot_->xAxis->range());
}

void Axes::redraw() {
    // QCustomPlot reads the ratio only once, and the window may since have moved to another screen.
    plot_->setBufferDevicePixelRatio(plot_->devicePixelRatioF());
    plot_->resize(size_);
    plot_->setViewport(QRect({}, size_));
    plot_->replot(QCustomPlot::rpQueuedRefresh);
}

QPicture Axes::record(Part part, Qt::Orientations labelled) {
    plot_->setBackground(Qt::NoBrush);
    plot_->layer("grid")->setVisible(part == Part::GridLines);
    // Hiding an axis would hide its grid too, so only its words go.
    const std::array names{std::pair(plot_->xAxis, plot_->xAxis->label()),
                           std::pair(plot_->yAxis, plot_->yAxis->label())};
    for (const auto& [axis, name] : names) {
        const bool worded = part == Part::AxesAndLabels && labelled.testFlag(axis->orientation());
        axis->setTickLabels(worded);
        axis->setLabel(worded ? name : QString());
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
