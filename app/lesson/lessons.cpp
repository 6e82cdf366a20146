#include "lesson/lessons.h"

#include "lesson/script.h"

namespace separatrix::app {

QString Lesson::title() const {
    return QCoreApplication::translate("Lessons", sourceTitle);
}

std::span<const Lesson> lessons() {
    static constexpr auto list = std::to_array<Lesson>({
        {"lines", QT_TRANSLATE_NOOP("Lessons", "Which line should you trust?"), linesLesson},
        {"overlap", QT_TRANSLATE_NOOP("Lessons", "When no line is perfect"), overlapLesson},
        {"overfitting", QT_TRANSLATE_NOOP("Lessons", "Overfitting"), overfittingLesson},
    });
    return list;
}

} // namespace separatrix::app
