#include "window/files/reading.h"

#include "formats/workbooks/workbook.h"
#include "window/dialogs/column_picker.h"
#include "window/dialogs/reading_choice.h"
#include "window/widgets/task.h"

#include <QFileInfo>

namespace separatrix::app {

bool Reading::run(const std::function<void(const Input&, const Progress&)>& read) {
    while (true) {
        std::exception_ptr doubt;
        const bool ended = runTask(
            &window_, tr("Reading %1…").arg(QFileInfo(source_).fileName()), [&](const Progress& progress) {
                if (!input_) {
                    input_ = source_ == u"-" ? Input::standardInput() : Input::file(source_);
                    input_->hold();
                }
                try {
                    read(*input_, progress);
                } catch (const AmbiguousComma&) {
                    if (input_->decimalMark() != DecimalMark::Unknown)
                        throw;
                    doubt = std::current_exception();
                } catch (const WrongEncoding&) {
                    if (!input_->encoding().isEmpty())
                        throw;
                    doubt = std::current_exception();
                } catch (const AmbiguousSheet&) {
                    if (!input_->sheet().name.isEmpty())
                        throw;
                    doubt = std::current_exception();
                }
            });
        if (!ended || !doubt)
            return ended;
        if (!answer(doubt))
            return false;
    }
}

bool Reading::answer(const std::exception_ptr& doubt) {
    const QString file = QFileInfo(source_).fileName();
    try {
        std::rethrow_exception(doubt);
    } catch (const AmbiguousComma& error) {
        const auto meaning = ask(&window_, tr("What does the comma mean?"), error.message(),
                                 {tr("A decimal mark"), tr("It separates thousands")});
        input_->setDecimalMark(meaning == 0 ? DecimalMark::Comma : DecimalMark::Point);
        return meaning.has_value();
    } catch (const WrongEncoding& error) {
        const std::optional<QString> name = ReadingChoice::encoding(&window_, file, error.sample());
        input_->setEncoding(name.value_or(QString()));
        return name.has_value();
    } catch (const AmbiguousSheet& error) {
        const std::optional<QString> name = ReadingChoice::sheet(&window_, file, error.sheets());
        input_->setSheet({name.value_or(QString())});
        return name.has_value();
    }
}

std::optional<Opened> Reading::points(Choice choice) {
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

std::optional<Opened> Reading::otherPoints(const Choice& taken) {
    Choices choices;
    Choice choice;
    const bool picked = run([&](const Input& input, const Progress& progress) {
                            choices = readChoices({input, taken}, progress);
                        }) &&
                        pick(choices, choice);
    return picked ? points(choice) : std::nullopt;
}

bool Reading::runWithAxes(const std::function<void(const Input&, const Choice&, const Progress&)>& read) {
    Choice choice;
    std::optional<Choices> choices;
    while (run([&](const Input& input, const Progress& progress) {
        try {
            choices.reset();
            read(input, choice, progress);
        } catch (const AmbiguousAxes& doubt) {
            choices = doubt.choices();
        }
    })) {
        if (!choices)
            return true;
        if (!pick(*choices, choice))
            break;
    }
    return false;
}

std::optional<Queries> Reading::queries(const Names& training, const ColumnLayout& layout) {
    std::optional<Queries> queries;
    const bool read = runWithAxes([&](const Input& input, const Choice& choice, const Progress& progress) {
        queries = readQueries(input, training, layout, choice, progress);
    });
    return read ? std::move(queries) : std::nullopt;
}

std::optional<TestPoints> Reading::testPoints(const Contents& training, const ColumnLayout& layout) {
    std::optional<TestPoints> test;
    const bool read = runWithAxes([&](const Input& input, const Choice& choice, const Progress& progress) {
        test = readTestPoints(input, training, layout, choice, progress);
    });
    return read ? std::move(test) : std::nullopt;
}

bool Reading::pick(const Choices& choices, Choice& choice) {
    ColumnPicker picker(QFileInfo(source_).fileName(), choices, &window_);
    if (picker.exec() != QDialog::Accepted)
        return false;
    choice = picker.choice();
    return true;
}

} // namespace separatrix::app
