#include "window/lecture/thumbnails.h"

#include "window/widgets/appearance.h"

#include <QtConcurrentRun>

namespace separatrix::app {

Thumbnails::Thumbnails() {
    // Edits come in bursts, and each makes every page on the document's points out of date.
    pause_.setInterval(100);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Thumbnails::makeNext);
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        for (Entry& entry : entries_)
            if (entry.page == making_ && !stop_.stop_requested())
                entry.image = watcher_.result();
        making_.reset();
        Q_EMIT made();
        if (!pause_.isActive())
            makeNext();
    });
}

Thumbnails::~Thumbnails() {
    stop_.request_stop();
    watcher_.waitForFinished();
}

void Thumbnails::follow(const Contents& work, double pixelRatio) {
    pixelRatio_ = pixelRatio;
    QList<Entry> entries;
    for (const Page& page : work.pages) {
        const Page bare =
            withPicture({.animation = page.animation, .marker = page.marker}, pictureOf(page, work), true);
        const auto known = std::ranges::find(std::as_const(entries_), bare, &Entry::page);
        entries.append(known == entries_.cend() ? Entry{bare} : *known);
    }
    entries_ = std::move(entries);
    if (making_ && std::ranges::count(entries_, *making_, &Entry::page) == 0)
        stop_.request_stop();
    pause_.start();
}

void Thumbnails::makeNext() {
    const auto missing = std::ranges::find_if(entries_, [](const Entry& entry) { return !entry.image; });
    if (making_ || missing == entries_.end())
        return;
    making_ = missing->page;
    stop_ = {};
    // A figure laid out at the thumbnail's own size would be all axes.
    constexpr int reduction = 4;
    const FigureOptions options{.size = size * reduction, .scheme = windowTheme().scheme, .legend = false};
    const auto figure = std::make_shared<PageFigure>(*making_, Contents(), options);
    watcher_.setFuture(QtConcurrent::run(&pool_, [figure, stop = stop_.get_token(), ratio = pixelRatio_] {
        try {
            Calculator calculator;
            figure->analyse(calculator, stop);
            QImage image = figure->figure().image(1).scaled(size * ratio, Qt::IgnoreAspectRatio,
                                                            Qt::SmoothTransformation);
            image.setDevicePixelRatio(ratio);
            return image;
        } catch (const std::exception&) {
            // Cancelled, or failed as the page itself will say when it is shown.
            return QImage();
        }
    }));
}

} // namespace separatrix::app
