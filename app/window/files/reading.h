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
    Reading(QWidget& window, const Input& input) : window_(window), source_(input.name()), input_(input) {}

    /// With the columns and classes that the user picks, where there is a choice.
    std::optional<Opened> points(Choice choice = {});
    /// Offers the choice even where there is no doubt, starting from `taken`.
    std::optional<Opened> otherPoints(const Choice& taken);
    /// With the axes that the user picks, where there is a choice.
    std::optional<Queries> queries(const Names& training, const ColumnLayout& layout);
    std::optional<TestPoints> testPoints(const Contents& training, const ColumnLayout& layout);

private:
    /// Runs `read` as a task, again after each question on how to read. False if it failed or was cancelled.
    bool run(const std::function<void(const Input&, const Progress&)>& read);
    /// Runs `read` until it no longer asks for the axes.
    bool runWithAxes(const std::function<void(const Input&, const Choice&, const Progress&)>& read);
    // Each is false if the user cancelled.
    bool answer(const std::exception_ptr& doubt);
    bool pick(const Choices& choices, Choice& choice);

    QWidget& window_;
    QString source_;
    std::optional<Input> input_;
};

} // namespace separatrix::app
