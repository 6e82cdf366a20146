#include "export/slides.h"

#include "export/figure_export.h"
#include "formats/atomic_write.h"
#include "plot/figures/legend.h"

namespace separatrix::app {
namespace {

/// Of a slide's width: room for lines of some forty letters.
constexpr double wordsShare = 0.34;
/// A legend's type is made for a figure, and is too small beside a page's words.
constexpr double keyMagnification = 1.2;

bool belongsInKey(const Key& key) {
    // The class colours have their names written on them, and the approximation's slivers are barely seen.
    if (!key.layer || key.layer == LayerId(Overlay::ClassColours) ||
        key.layer == LayerId(Method::Approximation))
        return false;
    // The search's rings come and go with every step.
    return std::holds_alternative<Fill>(key.swatch) ||
           (std::holds_alternative<RingSwatch>(key.swatch) && std::holds_alternative<Method>(*key.layer));
}

/// A legend lists the rings under their method, as “its errors”. Here they stand alone.
QString nameInKey(const Key& key, const Scene& scene) {
    if (const auto* ring = std::get_if<RingSwatch>(&key.swatch);
        !ring || ring->kind != RingSwatch::Kind::Error)
        return key.name;
    return scene.setup().test.empty() ? QCoreApplication::translate("PageKey", "errors")
                                      : QCoreApplication::translate("PageKey", "training errors");
}

} // namespace

PageKey::PageKey(const Scene& scene, const Theme& theme) {
    for (const Scene& plot : scene.shows(Overlay::SideBySide) ? panelsOf(scene) : std::vector{scene})
        for (const Key& key : keysOf(plot, theme))
            if (const QString name = nameInKey(key, plot);
                belongsInKey(key) && std::ranges::count(keys_, name, &Key::name) == 0)
                keys_.append({key.swatch, name});
}

double PageKey::height(double scale) const {
    constexpr double row = 21;
    return row * keyMagnification * scale * static_cast<double>(keys_.size());
}

void PageKey::paint(QPainter& painter, Theme theme, const QRectF& room) const {
    theme.scale *= keyMagnification;
    drawLegend(painter, theme, room, keys_, {});
}

PageFigure::PageFigure(const Page& page, const Contents& work, const FigureOptions& options)
    : showing_(page, work), figure_(showing_.picture(), options, page.marker) {}

Analysis PageFigure::analyse(Calculator& calculator, const std::stop_token& stop) {
    Analysis analysis = calculator.analyse(showing_.request(), stop);
    figure_.scene().contents.presentation.step = showing_.lastStep(analysis.search);
    figure_.analyse(calculator, stop);
    return analysis;
}

Slides::Slides(const Contents& work, const Lesson* lesson, const FigureOptions& options) : options_(options) {
    if (!lesson && work.pages.empty())
        lesson = &lessons().front();
    const Pages pages = lesson ? lesson->pagesFor(work) : work.pages;
    title_ = lesson ? lesson->title() : pages.front().title;
    FigureOptions beside = options;
    beside.size.setWidth(qRound(options.size.width() * (1 - wordsShare)));
    beside.title.clear();
    beside.legend = false;
    for (const Page& page : pages)
        pages_.emplace_back(page, work, beside);
}

QStringList Slides::numberedPathsOf(const QString& path) {
    return numberedPaths(path, maxPages);
}

void Slides::write(const QString& path, const QString& extension, const Progress& progress) {
    const qsizetype count = std::ssize(pages_);
    const auto paintSlide = [&](QPainter& painter, Surface surface, qsizetype index) {
        progress.reached(static_cast<double>(index) / static_cast<double>(count));
        paint(painter, surface, index, progress.stop);
    };
    if (extension == u"pdf")
        return writeAtomically(path, [&](QIODevice& out) {
            writePdf(out, options_.size, title_, static_cast<int>(count), [&](QPainter& painter, int index) {
                paintSlide(painter, {Surface::Kind::Vector}, index);
            });
            progress.reached(1);
        });
    const QStringList paths = numberedPathsOf(path);
    const auto writeSlide = [&](qsizetype index, QIODevice& out) {
        writePicture(out, paths[index], extension, options_,
                     [&](QPainter& painter, Surface surface) { paintSlide(painter, surface, index); });
    };
    writeAllOrNothing(paths.first(count), writeSlide, paths.sliced(count));
}

QImage Slides::typicalImage(double scale, const std::stop_token& stop) {
    return paintedImage(options_.size, scale, [&](QPainter& painter, Surface surface) {
        paint(painter, surface, pages_.size() / 3, stop);
    });
}

void Slides::paint(QPainter& painter, Surface surface, std::size_t index, const std::stop_token& stop) {
    // A copy, so that the results of every page are not held at once.
    PageFigure page = pages_[index];
    const Analysis analysis = page.analyse(calculator_, stop);
    const Showing& showing = page.showing();
    paintWords(painter, index, filledText(showing.page().title, showing.picture(), analysis),
               filledText(showing.page().text, showing.picture(), analysis),
               PageKey(page.figure().scene(), options_.theme()));
    painter.save();
    painter.translate(options_.size.width() - page.figure().options().size.width(), 0);
    page.figure().paint(painter, surface);
    painter.restore();
}

void Slides::paintWords(QPainter& painter, std::size_t index, const QString& title, const QString& text,
                        const PageKey& key) const {
    const QSizeF size = options_.size;
    Theme theme = Theme::of(options_.scheme, std::min(size.width() / 1280, size.height() / 720));
    painter.fillRect(QRectF({}, size), theme.paper);
    const double edge = 40 * theme.scale;
    const QRectF column(edge, edge, size.width() * wordsShare - 1.5 * edge, size.height() - 2 * edge);
    const QString counter = QStringLiteral("%1 / %2").arg(index + 1).arg(pages_.size());
    // A slide's type is larger than the window's by about this much.
    constexpr double larger = 1.2;
    QRectF room;
    const auto layOut = [&](int flags) {
        room = column;
        bool fits = true;
        for (const auto& [words, font, colour] : {std::tuple(counter, theme.font(16), theme.muted),
                                                  {title, theme.font(30, true), theme.ink},
                                                  {text, theme.font(22), theme.ink}}) {
            QRectF used;
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(QRectF(room.topLeft(), column.size()),
                             Qt::TextWordWrap | Qt::TextDontClip | flags, words, &used);
            fits = fits && used.width() <= column.width();
            room.setTop(used.bottom() + 16 * theme.scale);
        }
        return fits && room.height() >= key.height(larger * theme.scale);
    };
    // Long words shrink to fit, down to a third.
    const double smallest = theme.scale / 3;
    while (theme.scale > smallest && !layOut(Qt::TextDontPrint))
        theme.scale *= 0.95;
    layOut(0);
    theme.scale *= larger;
    key.paint(painter, theme, room);
}

} // namespace separatrix::app
