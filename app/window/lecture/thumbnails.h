#pragma once

#include "export/slides.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace separatrix::app {

/// Small pictures of pages, made one at a time off the GUI thread.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr QSize size{128, 72};

    Thumbnails();
    ~Thumbnails() override;

    /// Makes those that are missing, and forgets all others.
    void follow(const Contents& work, double pixelRatio);
    /// Of that page of the work followed; null until it is made.
    QImage imageOf(qsizetype page) const { return entries_.at(page).image.value_or(QImage()); }

Q_SIGNALS:
    void made();

private:
    struct Entry {
        Page page; ///< with points of its own and no words, so that it is all that the picture depends on
        std::optional<QImage> image;
    };

    void makeNext();

    QList<Entry> entries_;
    std::optional<Page> making_;
    double pixelRatio_ = 1;
    std::stop_source stop_;
    QThreadPool pool_; ///< its own: Qt paints with the global one, and would wait for a thumbnail
    QFutureWatcher<QImage> watcher_;
    QTimer pause_;
};

} // namespace separatrix::app
