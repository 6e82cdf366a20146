#include "plot/figure.h"

#include "analysis/calculator.h"
#include "plot/callouts.h"
#include "plot/legend.h"
#include "plot/weight_scene.h"

#include <QPainterPath>

namespace separatrix::app {
namespace {

constexpr double titleHeight = 30;
constexpr double legendWidth = 235;

/// Type keeps its size relative to the figure. A paper's figure is printed small, so its type is larger.
double typeScaleFor(const FigureOptions& options) {
    const double fit =
        std::min(options.size.width() / (options.legend ? 1280.0 : 860.0), options.size.height() / 640.0);
    return (options.look == Look::Greyscale ? 1.5 : 1.3) * std::pow(fit, fit < 1 ? 0.65 : 1);
}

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

bool FigureOptions::isValid(int largestSide) const {
    const auto [shorter, longer] = std::minmax({size.width(), size.height()});
    return shorter >= smallestFigureSide && longer <= largestImageSide &&
           shorter * scale >= smallestImageSide && longer * scale <= largestSide;
}

Figure::Figure(Contents contents, FigureOptions options, std::optional<qsizetype> currentMarker)
    : scene_{std::move(contents), std::make_shared<Analysis>(), {}, currentMarker},
      options_(std::move(options)),
      theme_(Theme::of(options_.look, typeScaleFor(options_))),
      axesOrigin_(qRound(4 * theme_.scale), qRound(titleHeight * theme_.scale)) {
    const QSize room(qRound(legendColumn().left()) - axesOrigin_.x(),
                     options_.size.height() - axesOrigin_.y());
    Axes axes;
    const Mapping local = axes.arrange(
        options_.weights ? WeightScene::axes(*options_.weights) : axesFor(scene_.contents), theme_, room);
    mapping_ = Mapping(local.view(), local.area().toRect().translated(axesOrigin_));
    gridLines_ = axes.record(Axes::Part::GridLines);
    axes_ = axes.record(Axes::Part::AxesAndLabels);
}

QRectF Figure::legendColumn() const {
    const double width =
        options_.legend ? std::min(legendWidth * theme_.scale, options_.size.width() * 0.36) : 0;
    const double top = (titleHeight + 10) * theme_.scale;
    const double edge = 8 * theme_.scale;
    return {options_.size.width() - width - edge, top, width, options_.size.height() - top - edge};
}

Request Figure::request() const {
    if (options_.weights)
        return WeightScene::request(scene_.contents, options_.weights);
    return requestFor(scene_, mapping_.viewport(std::max(options_.scale, 1.0)));
}

void Figure::analyse(const std::stop_token& stop) {
    scene_.analysis = std::make_shared<Analysis>(Calculator().analyse(request(), stop));
}

void Figure::paint(QPainter& painter, Surface surface) const {
    const QRectF page({}, options_.size);
    painter.fillRect(page, theme_.paper);
    play(painter, axesOrigin_, gridLines_);

    Canvas canvas(painter, mapping_, theme_, surface);
    MarkStyle marks;
    if (options_.weights)
        WeightScene::paint(canvas, scene_);
    else
        marks = paintScene(canvas, scene_);
    drawCallouts(canvas, !options_.legend);

    // Geometry is clipped, but half a mark or a pen's width can still reach past the axes.
    QPainterPath margins;
    margins.addRect(page);
    margins.addRect(mapping_.area());
    painter.fillPath(margins, theme_.paper);
    play(painter, axesOrigin_, axes_);

    if (options_.legend)
        drawLegend(painter, theme_, legendColumn(),
                   options_.weights ? WeightScene::keys(scene_, theme_) : keysOf(scene_, theme_), marks);
    const QFont font = theme_.font(18, true);
    const QRectF band(QPointF(mapping_.area().left(), 0),
                      QPointF(legendColumn().right(), mapping_.area().top()));
    painter.setFont(font);
    painter.setPen(theme_.ink);
    painter.drawText(
        band, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip,
        QFontMetricsF(font).elidedText(options_.title.simplified(), Qt::ElideRight, band.width()));
}

QImage Figure::image(double scale) const {
    return paintedImage(options_.size, scale,
                        [this](QPainter& painter, Surface surface) { paint(painter, surface); });
}

QImage paintedImage(QSize size, double scale, const std::function<void(QPainter&, Surface)>& paint) {
    QImage image(size * scale, QImage::Format_RGB32);
    QPainter painter(&image);
    // The size in pixels is rounded, and the picture must reach its last row and column.
    painter.scale(static_cast<double>(image.width()) / size.width(),
                  static_cast<double>(image.height()) / size.height());
    paint(painter, {Surface::Kind::Image, scale});
    return image;
}

} // namespace separatrix::app
