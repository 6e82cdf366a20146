#pragma once

#include "formats/reader.h"

class QWidget;

namespace separatrix::app {

/// Reads one input off the GUI thread, asking the user whatever the input leaves open.
class Reading {
    Q_DECLARE_TR_FUNCTIONS(Reading)

public:
    /// `source` is a path, or "-".
    Reading(QWidget& window, QString source) : window_(window), source_(std::move(source)) {}

    /// With the columns and classes that the user picks, where there is a choice.
    std::optional<Opened> points();
    /// With the axes that the user picks, where there is a choice.
    std::optional<Queries> queries(const Names& training, const ColumnLayout& layout);

private:
    /// Runs `read` as a task, again if it had to ask what a comma means. False if it failed or was cancelled.
    bool run(const std::function<void(const Input&, const Progress&)>& read);
    /// False if the user cancelled.
    bool pick(const Choices& choices, Choice& choice);

    QWidget& window_;
    QString source_;
    std::optional<Input> input_;
};

} // namespace separatrix::app
