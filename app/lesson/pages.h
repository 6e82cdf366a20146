#pragma once

#include "analysis/analysis.h"

#include <QCoreApplication>

namespace separatrix::app {

/// One page of the lesson. Its words come from the analysis, so they hold for any points.
struct LessonPage {
    /// What the search does when the page opens.
    enum class Motion : std::uint8_t { None, ToGreen, FromGreen, Whole, Finished };

    QString title;
    LayerSet layers;
    Motion motion = Motion::None;
    std::function<QString(const Analysis&)> story;
    QString invitation;
    /// Where there is nothing to separate, or no line can, the usual invitation would lead nowhere.
    bool needsGap = false;
    bool pointsAtMarker = false;
    bool turnsAboutMidpoint = false;
    bool needsFailure = false;
};

class Lesson {
    Q_DECLARE_TR_FUNCTIONS(Lesson)

public:
    /// In the current language.
    static std::vector<LessonPage> pages();
    /// What the words need of the analysis, beyond what the page's layers do.
    static Needs needs(const LessonPage& page);
    /// The page's two or three sentences. `example` says that the points are not the user's.
    static QString story(const LessonPage& page, const Analysis& analysis, bool example);
    static QString invitation(const LessonPage& page, const Analysis& analysis);

private:
    static QString task(const Analysis& analysis);
    static QString firstLine(const Analysis& analysis);
    static QString manyLines(const Analysis& analysis);
    static QString dispute(const Analysis& analysis);
    static QString equalMargins(const Analysis& analysis);
    static QString freeIntercept(const Analysis& analysis);
    static QString leastSquares(const Analysis& analysis);
    static QString meanDistance(const Analysis& analysis);
    static QString twoStages(const Analysis& analysis);
    static QString failure(const Analysis& analysis);
};

} // namespace separatrix::app
