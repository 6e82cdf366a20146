#include "plot/figures/figure.h"

#include "language/wording.h"
#include "plot/callouts.h"
#include "plot/charts/charts.h"
#include "plot/charts/recording.h"
#include "plot/figures/grid_columns.h"
#include "plot/figures/legend.h"
#include "plot/marks/stacks.h"
#include "plot/panel_title.h"
#include "plot/weight_scene.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace separatrix::app {
namespace {

// In pixels at theme scale 1.
constexpr double titleBand = 26;
constexpr double legendWidth = 215;
constexpr double panelGap = 12;
constexpr double panelTitleSize = 12.5;

void play(QPainter& painter, QPoint origin, const QPicture& picture) {
    painter.save();
    painter.translate(origin);
    // A picture scales itself to the resolution of the device, and these are already in its units.
    painter.scale(static_cast<double>(picture.logicalDpiX()) / painter.device()->logicalDpiX(),
                  static_cast<double>(picture.logicalDpiY()) / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, picture);
    painter.restore();
}

} // namespace

Figure::Figure(Contents contents, FigureOptions options, std::optional<qsizetype> currentMarker)
    : scene_{std::move(contents), std::make_shared<Analysis>(), {}, currentMarker},
      options_(std::move(options)),
      theme_(options_.theme()) {
    const auto panels = options_.weights || !scene_.shows(Overlay::SideBySide) ? 0 : panelsOf(scene_).size();
    isGrid_ = legendAbove_ = panels > 0;
    if (isGrid_)
        arrangeGrid(axesFor(scene_.contents), static_cast<int>(panels));
    else
        arrangeOne(options_.weights ? WeightScene::axes(*options_.weights) : axesFor(scene_.contents));
}

int Figure::titleHeight() const {
    // A figure in print has a caption, and no room to spare.
    const bool bare = options_.inches && options_.title.isEmpty() && !(legendAbove_ && keysClassesOnly());
    return bare ? 0 : qRound(titleBand * theme_.scale);
}

QRectF Figure::legendBand() const {
    const double edge = 4 * theme_.scale;
    const double right = options_.size.width() - 2 * edge;
    if (keysClassesOnly())
        return {QPointF(options_.title.isEmpty() ? edge : right / 2, 0),
                QPointF(right, titleHeight() - edge)};
    return {edge, titleHeight() + edge / 2, right - edge, legendRowsHeight(theme_, 2) + 1};
}

QRect Figure::chartBand() const {
    // A third of the figure, or up to half of a small one, since the chart's words do not shrink.
    const double share = std::clamp(125 * theme_.scale / options_.size.height(), 0.32, 0.45);
    const bool charted = scene_.shows(Overlay::ErrorCurve) && !options_.weights;
    const int height = charted ? qRound(options_.size.height() * share) : 0;
    return {0, options_.size.height() - height, options_.size.width(), height};
}

QRect Figure::chartPlace() const {
    const int gap = qRound(panelGap * theme_.scale / 2);
    return chartBand().marginsRemoved({gap, gap, gap, gap / 2});
}

QRectF Figure::legendColumn() const {
    constexpr double widestShare = 0.3;
    const double width = options_.hasLegendBeside()
                             ? std::min(legendWidth * theme_.scale, options_.size.width() * widestShare)
                             : 0;
    const double top = titleHeight() + 7 * theme_.scale;
    const double edge = 2 * theme_.scale;
    return {options_.size.width() - width - edge, top, width, chartBand().top() - top - edge};
}

void Figure::arrangeOne(AxesSpec spec) {
    Axes axes;
    QPoint origin;
    const auto arrange = [&] {
        origin = {qRound(2 * theme_.scale),
                  std::max(titleHeight(), legendAbove_ ? qCeil(legendBand().bottom()) : 0)};
        return axes.arrange(spec, theme_,
                            {qRound(legendColumn().left()) - origin.x(), chartBand().top() - origin.y()});
    };
    // A figure cannot be zoomed, so it gives up equal scales that would leave about half of the plot empty.
    const auto arrangeToFill = [&](double leastShare) {
        const Rect view = arrange().view();
        if (std::min(spec.wanted.width() / view.width(), spec.wanted.height() / view.height()) < leastShare)
            spec.equalScales = false;
        return arrange();
    };
    Mapping local = arrangeToFill(options_.inches ? 0.58 : 0.5);
    legendAbove_ = !options_.hasLegendBeside() && !options_.weights &&
                   !leavesRoomForLegend(scene_.contents, local, theme_, keysClassesOnly());
    // A little less will do now, so that the legend alone seldom costs the equal scales.
    if (legendAbove_)
        local = arrangeToFill(0.5);
    gridLines_ = axes.record(Axes::Part::GridLines);
    plots_.push_back({Mapping(local.view(), local.area().toRect().translated(origin)), origin,
                      axes.record(Axes::Part::AxesAndLabels)});
}

void Figure::arrangeGrid(const AxesSpec& spec, int count) {
    // The plots share their scales, so only the outer ones have the axes' words, and the margins for them.
    Axes axes;
    const QSize room(options_.size.width(), chartBand().top() - titleHeight());
    const QSize margins = room - axes.arrange(spec, theme_, room).area().size().toSize();
    const int columns = gridColumns(count, room - margins, 5 / 4.6);
    const int rows = (count + columns - 1) / columns;
    const int gap = qRound(panelGap * theme_.scale);
    const int heading = qCeil(2 * QFontMetricsF(theme_.font(panelTitleSize)).height());
    const QSize pitch((room.width() - margins.width() + gap) / columns,
                      (room.height() - margins.height() + gap) / rows);
    const Mapping local = axes.arrange(spec, theme_, pitch - QSize(gap, gap + heading) + margins);
    gridLines_ = axes.record(Axes::Part::GridLines);
    for (int i = 0; i < count; ++i) {
        const QPoint origin(i % columns * pitch.width(),
                            titleHeight() + heading + i / columns * pitch.height());
        Qt::Orientations worded;
        worded.setFlag(Qt::Vertical, i % columns == 0).setFlag(Qt::Horizontal, i + columns >= count);
        plots_.push_back({Mapping(local.view(), local.area().toRect().translated(origin)), origin,
                          axes.record(Axes::Part::AxesAndLabels, worded)});
    }
}

Request Figure::request() const {
    if (options_.weights)
        return WeightScene::request(scene_.contents, options_.weights);
    return requestFor(scene_, mapping().viewport(std::max(options_.scale, 1.0)));
}

void Figure::analyse(const std::stop_token& stop) {
    Calculator calculator;
    analyse(calculator, stop);
}

void Figure::analyse(Calculator& calculator, const std::stop_token& stop) {
    scene_.analysis = std::make_shared<Analysis>(calculator.analyse(request(), stop));
    if (!chartBand().isEmpty())
        chart_ = recordChart(Charts::ofErrorCurve(scene_, theme_), Charts::atParameter(scene_), theme_,
                             chartPlace().size(), stop);
}

QList<Key> Figure::allKeys() const {
    return options_.weights ? WeightScene::keys(scene_, theme_) : keysOf(scene_, theme_);
}

QStringList Figure::absences() const {
    QStringList sentences;
    for (const Key& key : allKeys())
        if (key.absence)
            sentences << key.name + ": " + Wording::reason(*key.absence);
    return sentences;
}

QList<Key> Figure::keys() const {
    QList<Key> keys = allKeys();
    keys.removeIf([&](const Key& key) { return key.absence || (keysClassesOnly() && !isOfPoints(key)); });
    if (keysClassesOnly() || options_.weights)
        return keys;
    if (const auto stacks = stacksOf(spanOf(scene_.contents.points), mapping().view());
        stacks && !stacks->empty() && stacks->front().count() > 1)
        keys.insert(std::ranges::find_if_not(keys, isOfPoints),
                    {StackSwatch{std::ranges::any_of(*stacks, &Stack::isMixed)},
                     QCoreApplication::translate("Legend", "repeated points")});
    return keys;
}

void Figure::paint(QPainter& painter, Surface surface) const {
    if (!options_.transparent)
        painter.fillRect(QRect({}, options_.size), theme_.paper);
    const std::vector<Scene> scenes = isGrid_ ? panelsOf(scene_) : std::vector{scene_};
    MarkStyle marks;
    for (std::size_t i = 0; i < std::min(plots_.size(), scenes.size()); ++i)
        marks = paintPlot(painter, surface, plots_[i], scenes[i]);
    for (const Plot& plot : plots_)
        play(painter, plot.origin, plot.axes);
    play(painter, chartPlace().topLeft(), chart_);
    if (isGrid_)
        paintPanelTitles(painter, scenes);
    double titleEnd = legendColumn().right();
    if (legendAbove_) {
        const bool besideTitle = keysClassesOnly() && !options_.title.isEmpty();
        const double start = drawLegendRows(painter, theme_, legendBand(),
                                            besideTitle ? titleEnd : mapping().area().left(), keys(), marks);
        titleEnd = besideTitle ? start - panelGap * theme_.scale : titleEnd;
    } else if (options_.hasLegendBeside()) {
        drawLegend(painter, theme_, legendColumn(), keys(), marks);
    }
    paintTitle(painter, titleEnd);
}

MarkStyle Figure::paintPlot(QPainter& painter, Surface surface, const Plot& plot, const Scene& scene) const {
    // Geometry is clipped, but half a mark or a pen's width can still reach past the axes.
    const QRectF area = plot.mapping.area();
    painter.save();
    play(painter, plot.origin, gridLines_);
    painter.setClipRect(area);
    Canvas canvas(painter, plot.mapping, theme_, surface);
    MarkStyle marks;
    if (options_.weights)
        WeightScene::paint(canvas, scene);
    else
        marks = paintScene(canvas, scene);
    if (!legendAbove_ && !options_.hasLegendBeside())
        drawLegendInside(canvas, keys(), marks);
    drawCallouts(canvas, !options_.legend && !isGrid_);
    painter.restore();

    // Qt's SVG has no clipping, so there the paper covers what spills.
    if (painter.paintEngine()->type() == QPaintEngine::SVG && !options_.transparent) {
        const double reach = isGrid_ ? panelGap * theme_.scale : options_.size.width();
        QPainterPath margins;
        margins.addRect(area.adjusted(-reach, -reach, reach, reach) & QRectF({}, options_.size));
        margins.addRect(area);
        painter.fillPath(margins, theme_.paper);
    }
    return marks;
}

void Figure::paintPanelTitles(QPainter& painter, std::span<const Scene> panels) const {
    const std::vector<PanelTitle> titles(panels.begin(), panels.end());
    const double width = mapping().area().width() + 8 * theme_.scale;
    const QFont plain = theme_.font(panelTitleSize - 1);
    const QFont bold = theme_.font(panelTitleSize, true);
    // The parameters matter more than bold type does.
    const auto fitsBold = [&](const PanelTitle& title) {
        return title.methodFits(QFontMetricsF(bold), width);
    };
    const QFont heading = std::ranges::all_of(titles, fitsBold) ? bold : plain;
    const QFontMetricsF metrics(plain);
    for (std::size_t i = 0; i < std::min(plots_.size(), titles.size()); ++i) {
        const QPointF start = plots_[i].mapping.area().topLeft() - QPointF(0, 5 * theme_.scale);
        painter.setFont(plain);
        painter.setPen(theme_.muted);
        painter.drawText(start, titles[i].errors(metrics, width));
        painter.setFont(heading);
        painter.setPen(theme_.ink);
        painter.drawText(start - QPointF(0, metrics.height()),
                         titles[i].method(QFontMetricsF(heading), width));
    }
}

void Figure::paintTitle(QPainter& painter, double right) const {
    const QFont font = theme_.font(options_.inches ? 14 : 18, true);
    const QRectF band(QPointF(mapping().area().left(), 2 * theme_.scale),
                      QPointF(right, titleHeight() + 2 * theme_.scale));
    painter.setFont(font);
    painter.setPen(theme_.ink);
    painter.drawText(
        band, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip,
        QFontMetricsF(font).elidedText(options_.title.simplified(), Qt::ElideRight, band.width()));
}

QImage Figure::image(double scale) const {
    return paintedImage(
        options_.size, scale, [this](QPainter& painter, Surface surface) { paint(painter, surface); },
        options_.transparent);
}

QImage paintedImage(QSize size, double scale, const std::function<void(QPainter&, Surface)>& paint,
                    bool transparent) {
    QImage image(size * scale, transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (transparent)
        image.fill(Qt::transparent);
    QPainter painter(&image);
    // The size in pixels is rounded, and the picture must reach its last row and column.
    painter.scale(static_cast<double>(image.width()) / size.width(),
                  static_cast<double>(image.height()) / size.height());
    paint(painter, {Surface::Kind::Image, scale});
    return image;
}

} // namespace separatrix::app
