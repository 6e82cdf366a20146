#pragma once

#include "plot/views/plot_view.h"
#include "window/lecture/lecture.h"
#include "window/widgets/notices.h"

namespace separatrix::app {

/// What a teacher does to their own pages. Each is one undo step.
class PageEdits {
    Q_DECLARE_TR_FUNCTIONS(PageEdits)

public:
    PageEdits(Document& document, Lecture& lecture, const PlotView& plot, Notices& notices)
        : document_(document), lecture_(lecture), plot_(plot), notices_(notices) {}

    /// Makes a page of what is on show: after the own page on show, or else at the end.
    void add();
    /// Appends the running lesson's pages to the document's.
    void copyLesson();

    // These work on the own page on show.
    void editWords();
    /// Gives it the picture as it now is.
    void update();
    void duplicate();
    void moveTo(qsizetype index);
    void remove();

private:
    Page withPictureAsScaled(const Page& page, Contents picture, bool ownPoints) const;
    bool commit(const QString& name, const Pages& pages, std::optional<qsizetype> shown,
                bool takesEdits = false);

    Document& document_;
    Lecture& lecture_;
    const PlotView& plot_;
    Notices& notices_;
};

} // namespace separatrix::app
