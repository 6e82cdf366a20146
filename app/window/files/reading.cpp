#include "window/files/reading.h"

#include "window/dialogs/column_picker.h"
#include "window/widgets/task.h"

#include <QFileInfo>

namespace separatrix::app {

bool Reading::run(const std::function<void(const Input&, const Progress&)>& read) {
    while (true) {
        std::optional<QString> doubt;
        const bool ended = runTask(
            &window_, tr("Reading %1…").arg(QFileInfo(source_).fileName()), [&](const Progress& progress) {
                if (!input_)
                    input_ = source_ == u"-" ? Input::standardInput() : Input::file(source_);
                try {
                    read(*input_, progress);
                } catch (const AmbiguousComma& error) {
                    if (input_->decimalMark() != DecimalMark::Unknown)
                        throw;
                    doubt = error.message();
                }
            });
        if (!ended || !doubt)
            return ended;
        const auto answer = ask(&window_, tr("What does the comma mean?"), *doubt,
                                {tr("A decimal mark"), tr("It separates thousands")});
        if (!answer)
            return false;
        input_->setDecimalMark(answer == 0 ? DecimalMark::Comma : DecimalMark::Point);
    }
}

std::optional<Opened> Reading::points() {
    Choice choice;
    ReadResult result;
    while (run([&](const Input& input, const Progress& progress) {
        result = readPoints(input, choice, progress);
    })) {
        if (auto* opened = std::get_if<Opened>(&result))
            return std::move(*opened);
        if (!pick(std::get<Choices>(result), choice))
            break;
    }
    return std::nullopt;
}

std::optional<Queries> Reading::queries(const Names& training, const ColumnLayout& layout) {
    Choice choice;
    std::variant<Queries, Choices> result;
    while (run([&](const Input& input, const Progress& progress) {
        try {
            result = readQueries(input, training, layout, choice, progress);
        } catch (const AmbiguousAxes& doubt) {
            result = doubt.choices();
        }
    })) {
        if (auto* queries = std::get_if<Queries>(&result))
            return std::move(*queries);
        if (!pick(std::get<Choices>(result), choice))
            break;
    }
    return std::nullopt;
}

bool Reading::pick(const Choices& choices, Choice& choice) {
    ColumnPicker picker(QFileInfo(source_).fileName(), choices, &window_);
    if (picker.exec() != QDialog::Accepted)
        return false;
    choice = picker.choice();
    return true;
}

} // namespace separatrix::app
