#include "export/slides.h"

#include "export/figure_export.h"
#include "lesson/staging.h"

namespace separatrix::app {
namespace {

constexpr double wordsShare = 0.38;

Figure slideFigure(Contents contents, FigureOptions options) {
    contents.presentation = {};
    contents.setup.search = {};
    options.size.setWidth(qRound(options.size.width() * (1 - wordsShare)));
    options.title.clear();
    options.legend = false;
    return {std::move(contents), std::move(options)};
}

} // namespace

Slides::Slides(const Contents& contents, const FigureOptions& options)
    : options_(options),
      pages_(Lesson::pages()),
      own_(slideFigure(contents, options)),
      example_(slideFigure(failureExample(), options)) {}

void Slides::writePdf(QIODevice& out, const Progress& progress) {
    const int count = static_cast<int>(pages_.size());
    app::writePdf(out, options_.size, tr("Which line should you trust?"), count,
                  [&](QPainter& painter, int page) {
                      progress.reached(static_cast<double>(page) / count);
                      paint(painter, {Surface::Kind::Vector}, page, progress.stop);
                  });
}

QImage Slides::image(std::size_t page, double scale, const std::stop_token& stop) {
    return paintedImage(options_.size, scale,
                        [&](QPainter& painter, Surface surface) { paint(painter, surface, page, stop); });
}

void Slides::analyse(Figure& figure, const LessonPage& page, const std::stop_token& stop) {
    Request request = figure.request();
    request.needs.merge(Lesson::needs(page));
    figure.scene().analysis = std::make_shared<Analysis>(calculator_.analyse(request, stop));
}

void Slides::paint(QPainter& painter, Surface surface, std::size_t index, const std::stop_token& stop) {
    const LessonPage& page = pages_[index];
    const auto opened = [&](Figure figure) {
        figure.scene().contents.presentation = presentationFor(page, {});
        analyse(figure, page, stop);
        return figure;
    };
    Figure figure = opened(own_);
    const bool example = needsExample(page, *figure.scene().analysis);
    if (example)
        figure = opened(example_);

    Scene& scene = figure.scene();
    Setup& setup = scene.contents.setup;
    setup.search = searchFor(page, *scene.analysis);
    if (page.pointsAtMarker) {
        const LessonMarker marker = markerFor(page, *scene.analysis, setup.markers);
        scene.currentMarker = marker.index;
        if (marker.staged)
            setup.markers.append(*marker.staged);
    }
    analyse(figure, page, stop);
    const Outcome<Search>& search = scene.analysis->search;
    const bool atGreen = page.motion == LessonPage::Motion::ToGreen && search && search->green();
    scene.contents.presentation.step = atGreen ? search->green() : finalStep;

    paintWords(painter, index, *scene.analysis, example);
    painter.save();
    painter.translate(options_.size.width() - figure.options().size.width(), 0);
    figure.paint(painter, surface);
    painter.restore();
}

void Slides::paintWords(QPainter& painter, std::size_t index, const Analysis& analysis, bool example) const {
    const LessonPage& page = pages_[index];
    const QSizeF size = options_.size;
    const Theme theme = Theme::of(options_.look, std::min(size.width() / 1280, size.height() / 720));
    painter.fillRect(QRectF({}, size), theme.paper);
    QRectF room(44 * theme.scale, 44 * theme.scale, size.width() * wordsShare - 60 * theme.scale,
                size.height());
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour, double gap) {
        QRectF used;
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(room, Qt::TextWordWrap | Qt::TextDontClip, text, &used);
        room.setTop(used.bottom() + gap * theme.scale);
    };
    write(QStringLiteral("%1 / %2").arg(index + 1).arg(pages_.size()), theme.font(16), theme.muted, 8);
    write(page.title, theme.font(30, true), theme.ink, 20);
    write(Lesson::story(page, analysis, example), theme.font(20), theme.ink, 22);
    write(tr("Try it: %1").arg(Lesson::invitation(page, analysis)), theme.font(17), theme.muted, 0);
}

} // namespace separatrix::app
