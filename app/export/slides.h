#pragma once

#include "analysis/calculator.h"
#include "document/page.h"
#include "formats/progress.h"
#include "lesson/lessons.h"
#include "lesson/showing.h"
#include "plot/figures/figure.h"

namespace separatrix::app {

/// The key that goes under a page's words: the shades and the methods' rings, which no label on the plot
/// names.
class PageKey {
public:
    PageKey() = default;
    PageKey(const Scene& scene, const Theme& theme);

    /// What it needs at that scale of the page's type; zero where it is empty.
    double height(double scale) const;
    void paint(QPainter& painter, Theme theme, const QRectF& room) const;

private:
    QList<Key> keys_;
};

/// A page's picture at rest. Like Slides, it is made on the GUI thread; after that, any one thread may use
/// it.
class PageFigure {
public:
    PageFigure(const Page& page, const Contents& work, const FigureOptions& options);

    const Showing& showing() const { return showing_; }
    const Figure& figure() const { return figure_; }
    /// Makes the figure ready to paint, and returns what the page's words need. Throws Cancelled.
    Analysis analyse(Calculator& calculator, const std::stop_token& stop);

private:
    Showing showing_;
    Figure figure_;
};

/// A lecture, with a slide for each page.
class Slides {
public:
    /// With no lesson named, the pages of `work`, or else the first lesson.
    Slides(const Contents& work, const Lesson* lesson, const FigureOptions& options);

    /// Every name that the numbered slides of `path` can have. An export replaces or removes them all.
    static QStringList numberedPathsOf(const QString& path);
    /// `extension` is pdf, or png or svg for files numbered after `path`. Throws FileError or Cancelled, and
    /// then changes no file.
    void write(const QString& path, const QString& extension, const Progress& progress);
    /// A slide from a third of the way in. Throws Cancelled.
    QImage typicalImage(double scale, const std::stop_token& stop);

private:
    void paint(QPainter& painter, Surface surface, std::size_t index, const std::stop_token& stop);
    void paintWords(QPainter& painter, std::size_t index, const QString& title, const QString& text,
                    const PageKey& key) const;

    FigureOptions options_;
    QString title_;
    std::vector<PageFigure> pages_;
    /// One for all the pages, which mostly ask the same about the same points.
    Calculator calculator_;
};

} // namespace separatrix::app
