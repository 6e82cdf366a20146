#pragma once

#include "document/contents.h"

#include <separatrix/score.h>

#include <QWidget>

namespace separatrix::app {

/// A row for each true class and a column for each answer. It paints its own cells, since laying out a table
/// of rich text takes a fifth of a slider's frame.
class ConfusionMatrix : public QWidget {
    Q_OBJECT

public:
    ConfusionMatrix();

    /// `corner` stands above the rows' names.
    void display(const Score& score, const Names& names, const QString& corner);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Cell {
        QString text;
        QColor colour;
        bool bold = false;
    };

    std::array<QList<Cell>, 3> rows_; ///< the heading, then the two classes
};

} // namespace separatrix::app
