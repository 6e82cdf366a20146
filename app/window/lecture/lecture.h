#pragma once

#include "lesson/lessons.h"
#include "lesson/showing.h"
#include "window/session.h"

namespace separatrix::app {

/// Shows the document's own pages, or a lesson's, one at a time. Each is an aside of the document, so that
/// neither turning pages nor trying things on them touches the user's work, and an edited page is found again
/// as it was left.
class Lecture : public QObject {
    Q_OBJECT

public:
    explicit Lecture(Session& session);

    bool isRunning() const { return showing_.has_value(); }
    bool showsOwnPage() const { return isRunning() && !lesson_; }
    /// Null unless a built-in lesson is running.
    const Lesson* lesson() const { return lesson_; }
    // These three only while it runs.
    const Pages& pages() const { return pages_; }
    qsizetype index() const { return index_; }
    const Page& page() const { return pages_.at(index_); }
    Needs needs() const { return showing_ ? showing_->needs() : Needs(); }
    /// Whether the picture differs from the page's in more than zoom and playback.
    bool isChanged() const;
    /// What is on show, but with the page's own settings wherever its animation has changed them.
    Contents pictureAtRest() const;

    /// With no lesson, the document's own pages.
    void start(const Lesson* lesson, qsizetype index = 0);
    /// Turning past either end does nothing.
    void turn(int pages);
    void finish();
    /// Shows the page as it was made. What was tried on it can be brought back by Undo, until the page turns.
    void putBack();
    /// Changes the document's pages as one undo step, and then shows that one of them, if any. With
    /// `takesEdits`, the edits on show have become part of them.
    void changePages(const QString& name, Pages pages, std::optional<qsizetype> shown,
                     bool takesEdits = false);
    /// Words a lesson in the current language.
    void retranslate();

Q_SIGNALS:
    /// It started, turned or finished, or the page's words are others.
    void changed();
    /// A page was turned to, or put back.
    void arrived();
    /// It finished, and these sets hold edits that were made on its pages.
    void editsKept(const QList<separatrix::app::Sheet::Id>& sets);

private:
    struct Visit {
        Page page;
        Contents picture;
        Sheet::Id sheet = 0;
        std::optional<Presentation> tried; ///< when it was last left
    };

    /// The layers and sliders on show, if they are not the page's. Only while it runs.
    std::optional<Presentation> triedPresentation() const;
    void open(qsizetype index);
    void arrive();
    void animate();
    void followPages();
    void followReplacement();

    Session& session_;
    Document& document_;
    const Lesson* lesson_ = nullptr;
    Pages pages_;
    qsizetype index_ = 0;
    std::optional<Showing> showing_;
    QList<Visit> visits_; ///< the last is on show
    bool awaitsAnimation_ = false;
    bool isTurning_ = false;
};

} // namespace separatrix::app
