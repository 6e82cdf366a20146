#pragma once

#include "analysis/calculator.h"
#include "formats/progress.h"
#include "lesson/pages.h"
#include "plot/figure.h"

namespace separatrix::app {

/// The lesson on the user's points, a slide for each page. It is made on the GUI thread; after that, any one
/// thread may use it.
class Slides {
    Q_DECLARE_TR_FUNCTIONS(Slides)

public:
    Slides(const Contents& contents, const FigureOptions& options);

    /// Each throws Cancelled.
    void writePdf(QIODevice& out, const Progress& progress);
    QImage image(std::size_t page, double scale, const std::stop_token& stop);

private:
    void paint(QPainter& painter, Surface surface, std::size_t index, const std::stop_token& stop);
    void analyse(Figure& figure, const LessonPage& page, const std::stop_token& stop);
    void paintWords(QPainter& painter, std::size_t index, const Analysis& analysis, bool example) const;

    FigureOptions options_;
    std::vector<LessonPage> pages_;
    Figure own_;
    Figure example_;
    Calculator calculator_;
};

} // namespace separatrix::app
