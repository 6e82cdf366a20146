#include "plot/charts/chart.h"

#include "language/wording.h"
#include "plot/canvas.h"

#include <qcustomplot.h>

namespace separatrix::app {
namespace {

constexpr int usualTickCount = 5;

/// Round ticks, in the program's own way of writing numbers.
template <class Base>
class WordedTicker : public Base {
public:
    explicit WordedTicker(QString pattern) : pattern_(std::move(pattern)) {}

protected:
    QString getTickLabel(double tick, const QLocale&, QChar, int) override {
        return pattern_.arg(Wording::number(tick, 6));
    }

    QVector<QString> createLabelVector(const QVector<double>& ticks, const QLocale& locale, QChar format,
                                       int precision) override {
        QVector<QString> labels = Base::createLabelVector(ticks, locale, format, precision);
        // Where room is short, a word before the numbers is said only once.
        if (this->tickCount() < usualTickCount && !pattern_.startsWith("%1"))
            for (qsizetype i = 1; i < ticks.size(); ++i)
                labels[i] = Wording::number(ticks[i], 6);
        return labels;
    }

private:
    QString pattern_;
};

/// Powers of ten, and over a short range with room for them 2 and 5 times them too.
class DecadeTicker : public WordedTicker<QCPAxisTickerLog> {
public:
    using WordedTicker::WordedTicker;

protected:
    QVector<double> createTickVector(double step, const QCPRange& range) override {
        constexpr double shortRange = 1000;
        if (range.upper > shortRange * range.lower || tickCount() < usualTickCount)
            return QCPAxisTickerLog::createTickVector(step, range);
        QVector<double> ticks{roundNumberBelow(range.lower)};
        while (ticks.back() < range.upper)
            ticks << roundNumberAbove(ticks.back() * 1.5);
        return ticks;
    }
};

/// 0 and one round number, for an axis with room for no more.
class ScaleTicker : public WordedTicker<QCPAxisTicker> {
public:
    using WordedTicker::WordedTicker;

protected:
    QVector<double> createTickVector(double, const QCPRange& range) override {
        return {0, roundNumberBelow(range.upper)};
    }
};

QSharedPointer<QCPAxisTicker> linearTicker(bool whole, int ticks, const QString& pattern) {
    QSharedPointer<QCPAxisTicker> ticker;
    if (whole) {
        const auto fixed = QSharedPointer<WordedTicker<QCPAxisTickerFixed>>::create(pattern);
        fixed->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        ticker = fixed;
    } else {
        ticker = QSharedPointer<WordedTicker<QCPAxisTicker>>::create(pattern);
    }
    ticker->setTickCount(ticks);
    return ticker;
}

void styleChartAxis(QCPAxis& axis, const Theme& theme, const QColor& labels) {
    const QPen line(mixed(theme.paper, theme.muted, 0.6), theme.scale);
    axis.setBasePen(line);
    axis.setTickPen(line);
    axis.setSubTicks(false);
    axis.setNumberFormat("g");
    axis.setTickLength(0, qRound(3 * theme.scale));
    axis.setTickLabelPadding(qRound(2 * theme.scale));
    axis.setTickLabelColor(labels);
    axis.setTickLabelFont(theme.font(11.5));
    axis.setPadding(qRound(4 * theme.scale));
    axis.grid()->setPen(QPen(theme.gridLine, theme.scale));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void addSeries(QCustomPlot& plot, const ChartSpec::Series& series, const Theme& theme) {
    using Shape = ChartSpec::Series::Shape;
    QCPAxis* axis = series.onRightAxis ? plot.yAxis2 : plot.yAxis;
    QCPGraph* graph = plot.addGraph(plot.xAxis, axis);
    graph->setName(series.name);
    // Else the tails of the letters are cut off.
    plot.legend->itemWithPlottable(graph)->setMargins({0, 0, 0, qRound(theme.scale)});
    // A wide pen is slow on a long line.
    const double width = series.points.size() > 100 ? 1 / theme.scale : series.stroke.width;
    graph->setPen(penOf({series.stroke.colour, width, series.stroke.dash}, theme.scale));
    graph->setLineStyle(series.shape == Shape::Steps ? QCPGraph::lsStepCenter : QCPGraph::lsLine);
    if (series.shape == Shape::Dotted)
        graph->setScatterStyle(
            {QCPScatterStyle::ssCircle, QPen(series.stroke.colour), series.stroke.colour, 4.5 * theme.scale});
    double highest = 0;
    for (const QPointF point : series.points) {
        graph->addData(point.x(), point.y());
        highest = std::max(highest, point.y());
    }
    axis->setVisible(true);
    axis->setRange(0, std::max(axis->range().upper, highest * 1.08));
}

/// Whether the labels of `axis` stand apart when it is `length` pixels long.
bool labelsStandApart(const QCPAxis& axis, double length) {
    QVector<double> ticks;
    QStringList labels;
    axis.ticker()->generate(axis.range(), {}, 'g', 0, ticks, nullptr, &labels);
    const auto along = [&](double x) { return axis.scaleType() == QCPAxis::stLogarithmic ? std::log(x) : x; };
    const double pixels = length / (along(axis.range().upper) - along(axis.range().lower));
    const QFontMetricsF metrics(axis.tickLabelFont());
    for (qsizetype i = 1; i < ticks.size(); ++i)
        if ((along(ticks[i]) - along(ticks[i - 1])) * pixels <
            (metrics.horizontalAdvance(labels[i - 1] + labels[i]) + metrics.height()) / 2)
            return false;
    return true;
}

void thinTicks(const QCPAxis& axis, double length) {
    for (int count = usualTickCount; count > 0; --count) {
        axis.ticker()->setTickCount(count);
        if (labelsStandApart(axis, length))
            return;
    }
}

/// The names side by side, with shorter swatches if need be, or else one under the other.
void fitLegend(QCPLegend& legend, int width, double scale) {
    for (const auto& [swatch, columns] : {std::pair(20, 0), {10, 0}, {14, 1}}) {
        legend.setIconSize(qRound(swatch * scale), qRound(10 * scale));
        legend.setIconTextPadding(qRound(swatch * scale / 4));
        legend.setColumnSpacing(qRound(0.6 * swatch * scale));
        legend.setWrap(columns);
        legend.setFillOrder(QCPLayoutGrid::foColumnsFirst);
        if (legend.minimumOuterSizeHint().width() <= width)
            return;
    }
}

} // namespace

struct Chart::Items {
    double scale = 1;
    QString label;
    QCPTextElement* note = nullptr;
    QCPItemRect* veil = nullptr;
    QCPItemStraightLine* cursor = nullptr;
};

Chart::Chart(QWidget* parent)
    : plot_(std::make_unique<QCustomPlot>(parent)), items_(std::make_unique<Items>()) {
    plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setMinimumSize(1, 1);
    plot_->layer("overlay")->setMode(QCPLayer::lmLogical);
    plot_->axisRect()->setMinimumSize(1, 1);
    // One row above the curves: their names on the left, and where the slider stands on the right.
    auto* heading = new QCPLayoutGrid;
    plot_->plotLayout()->insertRow(0);
    plot_->plotLayout()->addElement(0, 0, heading);
    plot_->plotLayout()->setRowSpacing(0);
    plot_->plotLayout()->setRowStretchFactor(0, 1e-3);
    items_->note = new QCPTextElement(plot_.get());
    items_->note->setTextFlags(Qt::AlignRight | Qt::AlignVCenter);
    heading->addElement(0, 0, plot_->legend);
    heading->addElement(0, 1, items_->note);
    heading->setColumnStretchFactor(0, 1e-3);
    plot_->legend->setRowSpacing(0);
    plot_->legend->setBorderPen(Qt::NoPen);
    plot_->legend->setBrush(Qt::NoBrush);
    plot_->legend->setVisible(true);
}

Chart::~Chart() = default;

void Chart::show(const ChartSpec& spec, const Theme& theme) {
    QCustomPlot& plot = *plot_;
    const auto scaled = [&](double size) { return qRound(size * theme.scale); };
    items_->scale = theme.scale;
    plot.clearGraphs();
    plot.clearItems();
    plot.setBackground(theme.paper);
    plot.axisRect()->setMinimumMargins({scaled(12), scaled(6), scaled(14), 0});
    plot.legend->setMargins({scaled(8), scaled(2), 0, 0});
    plot.legend->setFont(theme.font(12));
    plot.legend->setTextColor(theme.ink);
    items_->note->setFont(theme.font(12));
    items_->note->setTextColor(theme.muted);
    items_->note->setMargins({0, scaled(2), scaled(10), 0});

    styleChartAxis(*plot.xAxis, theme, theme.muted);
    plot.xAxis->setVisible(!spec.series.empty());
    plot.xAxis->grid()->setVisible(false);
    plot.xAxis->setOffset(spec.strip.empty() ? 0 : scaled(7));
    plot.xAxis->setScaleType(spec.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    plot.xAxis->setRange(spec.xFrom, spec.xTo);
    plot.xAxis->setTicker(spec.logarithmic ? QSharedPointer<DecadeTicker>::create(spec.xLabel)
                                           : linearTicker(spec.wholeX, usualTickCount, spec.xLabel));
    plot.xAxis->setLabel(spec.xTitle);
    plot.xAxis->setLabelFont(theme.font(12));
    plot.xAxis->setLabelColor(theme.ink);
    plot.xAxis->setLabelPadding(0);
    for (QCPAxis* axis : {plot.yAxis, plot.yAxis2}) {
        axis->setVisible(false);
        axis->setRange(0, axis == plot.yAxis ? 1 : 1e-200);
    }
    styleChartAxis(*plot.yAxis, theme, theme.muted);
    plot.yAxis->setTicker(spec.percentages ? linearTicker(true, 4, "%1%")
                                           : QSharedPointer<ScaleTicker>::create("%1"));
    plot.yAxis2->setTicker(QSharedPointer<ScaleTicker>::create("%1"));
    for (const ChartSpec::Series& series : spec.series) {
        addSeries(plot, series, theme);
        if (series.onRightAxis)
            styleChartAxis(*plot.yAxis2, theme, series.stroke.colour);
    }

    const auto addBand = [&](const QColor& colour) {
        auto* band = new QCPItemRect(&plot); // the plot owns its items
        band->setClipToAxisRect(false);
        band->setAntialiased(false);
        band->setPen(Qt::NoPen);
        band->setBrush(colour);
        band->topLeft->setTypeY(QCPItemPosition::ptAxisRectRatio);
        band->bottomRight->setTypeY(QCPItemPosition::ptAxisRectRatio);
        return band;
    };
    // The strip hangs below the curves by some pixels, whatever their height.
    auto* floor = new QCPItemTracer(&plot);
    floor->setVisible(false);
    floor->position->setType(QCPItemPosition::ptAxisRectRatio);
    floor->position->setCoords(0, 1);
    const auto hang = [&](QCPItemPosition& corner, double x, double pixels) {
        corner.setTypeY(QCPItemPosition::ptAbsolute);
        corner.setParentAnchorY(floor->position);
        corner.setCoords(x, pixels * theme.scale);
    };
    for (const ChartSpec::Span& span : spec.strip) {
        QCPItemRect* band = addBand(span.colour);
        hang(*band->topLeft, span.from, 2);
        hang(*band->bottomRight, span.to, 7);
    }
    items_->veil = addBand(withAlpha(theme.paper, 0.62));
    hang(*items_->veil->bottomRight, spec.xTo, 7);
    items_->cursor = new QCPItemStraightLine(&plot);
    items_->cursor->setPen(QPen(theme.ink, 2 * theme.scale));
    auto* message = new QCPItemText(&plot);
    message->position->setType(QCPItemPosition::ptViewportRatio);
    message->position->setCoords(0.5, 0.5);
    message->setClipToAxisRect(false);
    message->setFont(theme.font(13));
    message->setColor(theme.muted);
    message->setText(spec.message);
    setCursor({});
}

void Chart::setCursor(const ChartCursor& cursor) {
    const QCPRange range = plot_->xAxis->range();
    const double x = std::clamp(cursor.x.value_or(range.lower), range.lower, range.upper);
    const bool drawn = plot_->graphCount() > 0;
    items_->cursor->setVisible(drawn && cursor.x);
    items_->cursor->point1->setCoords(x, 0);
    items_->cursor->point2->setCoords(x, 1);
    items_->veil->setVisible(drawn && cursor.veilsRest);
    items_->veil->topLeft->setCoords(x, 0);
    items_->label = drawn ? cursor.label : QString();
}

void Chart::suit(QSize size) {
    // Some four lines go to the words above and below the curves.
    const double lines = size.height() / QFontMetricsF(items_->note->font()).height() - 4;
    plot_->yAxis->ticker()->setTickCount(std::clamp(qFloor(lines / 2), 2, 5));
    // About what the labels of the y axes take.
    constexpr double sides = 60;
    thinTicks(*plot_->xAxis, size.width() - sides * items_->scale);
    fitLegend(*plot_->legend, size.width(), items_->scale);
    // Where the two would collide, the curves' names matter more than the slider's value.
    const int wanted = plot_->legend->minimumOuterSizeHint().width() + items_->note->margins().right() +
                       QFontMetrics(items_->note->font()).horizontalAdvance(items_->label);
    items_->note->setText(wanted <= size.width() ? items_->label : QString());
}

void Chart::redraw(const QRect& place) {
    suit(place.size());
    plot_->setBufferDevicePixelRatio(plot_->devicePixelRatioF());
    plot_->setGeometry(place);
    plot_->setViewport(QRect({}, place.size()));
    plot_->replot(QCustomPlot::rpQueuedRefresh);
}

double Chart::xAt(double pixel) const {
    return plot_->xAxis->pixelToCoord(pixel - plot_->x());
}

QPicture Chart::record(QSize size) {
    suit(size);
    plot_->setBackground(Qt::NoBrush);
    QPicture picture;
    QCPPainter painter(&picture);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    plot_->toPainter(&painter, size.width(), size.height());
    painter.end();
    return picture;
}

} // namespace separatrix::app
