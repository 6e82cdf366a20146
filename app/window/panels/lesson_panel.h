#pragma once

#include "lesson/pages.h"
#include "plot/plot_view.h"
#include "window/session.h"

#include <QLabel>
#include <QPushButton>

namespace separatrix::app {

/// Gives the lesson on the open document. It changes only what is shown, and puts that back at the end.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    LessonPanel(Session& session, PlotView& plot);

    /// Nothing while no lesson is running.
    std::optional<std::size_t> page() const { return page_; }
    /// Starts the lesson if need be.
    void open(std::size_t page);
    /// Turning past the last page stays on it.
    void turn(int pages);
    void finish();
    Needs needs() const;
    void setTypeScale(double scale);

Q_SIGNALS:
    void runningChanged();

private:
    /// A page is set up in steps, each of which waits for an analysis.
    enum class Phase : std::uint8_t { Opened, Staged, Running };

    void adoptNewContents();
    void fitWords();
    void follow();
    void stage(const Analysis& analysis);
    void startMotion(const Analysis& analysis);

    Session& session_;
    PlotView& plot_;
    std::vector<LessonPage> pages_ = Lesson::pages();
    std::optional<std::size_t> page_;
    Phase phase_ = Phase::Running;
    double typeScale_ = 1;
    bool switchingContents_ = false;
    QLabel* counter_;
    QLabel* title_;
    QLabel* story_;
    QLabel* invitation_;
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace separatrix::app
