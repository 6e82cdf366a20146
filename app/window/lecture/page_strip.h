#pragma once

#include "window/lecture/page_edits.h"
#include "window/lecture/thumbnails.h"

#include <QListWidget>

namespace separatrix::app {

/// The document's pages in a row. A click shows one, a double click edits it, and a drag moves it. Its
/// actions are the menu of a right click.
class PageStrip : public QListWidget {
    Q_OBJECT

public:
    PageStrip(Document& document, Lecture& lecture, PageEdits& edits);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    void showThumbnails();
    /// The last item stands for a new page.
    int pageCount() const { return count() - 1; }

    Document& document_;
    Lecture& lecture_;
    PageEdits& edits_;
    Thumbnails thumbnails_;
    std::optional<int> pressed_;
    std::optional<int> dropAt_;
};

} // namespace separatrix::app
