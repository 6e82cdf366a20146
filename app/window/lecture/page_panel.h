#pragma once

#include "window/lecture/page_edits.h"

#include <QLabel>
#include <QPushButton>

namespace separatrix::app {

/// The words of the page on show, beside the plot.
class PagePanel : public QFrame {
    Q_OBJECT

public:
    PagePanel(Session& session, Lecture& lecture, PageEdits& edits);

    /// An audience needs no buttons for editing.
    void arrange(double typeScale, int width, bool presenting);

protected:
    void resizeEvent(QResizeEvent*) override { fitWords(); }

private:
    class KeyView;

    QWidget* makeChangeBar(PageEdits& edits);
    void refresh();
    void fitWords();

    Session& session_;
    Lecture& lecture_;
    double typeScale_ = 1;
    bool presenting_ = false;
    QLabel* counter_;
    QLabel* title_;
    QLabel* text_;
    QLabel* prompt_;
    KeyView* key_;
    QLabel* changeNote_;
    QPushButton* edit_;
    QPushButton* update_;
    QPushButton* back_;
    QPushButton* next_;
    QWidget* changeBar_;
};

} // namespace separatrix::app
