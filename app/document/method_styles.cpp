#include "document/method_styles.h"

#include <QCoreApplication>

#include <algorithm>

namespace separatrix::app {

std::span<const MethodStyle> methodStyles() {
    using Group = MethodStyle::Group;
    using Merit = MethodStyle::Merit;
    static const auto styles = std::to_array<MethodStyle>({
        {Method::MeanDistance, Group::Story, QT_TRANSLATE_NOOP("Methods", "Mean distance"),
         QT_TRANSLATE_NOOP("Methods", "Each point goes to the class whose members are nearer on average. The "
                                      "boundary is where the two means are equal."),
         Hue::Ink, Dash::Solid},
        {Method::Approximation, Group::Story, QT_TRANSLATE_NOOP("Methods", "Approximated line"),
         QT_TRANSLATE_NOOP("Methods", "A line stands in for the curved boundary. It is wrong only in the "
                                      "thin slivers between the two."),
         Hue::Orange, Dash::Short},
        {Method::EqualMargins, Group::Story, QT_TRANSLATE_NOOP("Methods", "Equal margins"),
         QT_TRANSLATE_NOOP("Methods", "Of the lines from green to brown, this one lies most nearly as far "
                                      "from one class as from the other, on average."),
         Hue::Teal, Dash::DashDot, Merit::MarginGap},
        {Method::LeastSquares, Group::SingleLine, QT_TRANSLATE_NOOP("Methods", "Least squares"),
         QT_TRANSLATE_NOOP(
             "Methods",
             "Least squares finds its line at once, with no search. It is only one more of the many."),
         Hue::Violet, Dash::Long},
        {Method::MaxMargin, Group::SingleLine, QT_TRANSLATE_NOOP("Methods", "Maximum margin"),
         QT_TRANSLATE_NOOP(
             "Methods",
             "This line runs down the widest empty corridor. Only the ringed points hold it in place."),
         Hue::Slate, Dash::DashDotDot, Merit::Margin},
        {Method::NearestCentroid, Group::SingleLine, QT_TRANSLATE_NOOP("Methods", "Nearest centroid"),
         QT_TRANSLATE_NOOP("Methods", "This line lies halfway between the centroids, which are the average "
                                      "points of the two classes."),
         Hue::Violet, Dash::Dots},
        {Method::FewestErrors, Group::Course, QT_TRANSLATE_NOOP("Methods", "Fewest errors"),
         QT_TRANSLATE_NOOP("Methods", "No line makes fewer errors than this one. Of those that make as few, "
                                      "it stays farthest from the points that it gets right."),
         Hue::Ink, Dash::Long, Merit::Margin},
        {Method::Logistic,
         Group::Course,
         QT_TRANSLATE_NOOP("Methods", "Logistic regression"),
         QT_TRANSLATE_NOOP("Methods", "Logistic regression gives every place a probability. Its line is "
                                      "where the two classes are equally likely."),
         Hue::Teal,
         Dash::Solid,
         Merit::None,
         {QT_TRANSLATE_NOOP(
             "Methods", "The price of an error: a large c follows the points, a small one stays simple.")}},
        {Method::Perceptron, Group::Search, QT_TRANSLATE_NOOP("Methods", "Perceptron"),
         QT_TRANSLATE_NOOP("Methods", "The perceptron nudges its line after each mistake, and stops at the "
                                      "first line that makes none."),
         Hue::Green, Dash::Dots},
        {Method::FirstZeroError, Group::Search, QT_TRANSLATE_NOOP("Methods", "First zero-error line"),
         QT_TRANSLATE_NOOP("Methods", "The first line of the search that makes no errors."), Hue::Green,
         Dash::Solid},
        {Method::LastZeroError, Group::Search, QT_TRANSLATE_NOOP("Methods", "Last zero-error line"),
         QT_TRANSLATE_NOOP("Methods", "The last line of the search that makes no errors."), Hue::Brown,
         Dash::Solid},
    });
    static_assert(styles.size() == allMethods.size());
    return styles;
}

const MethodStyle& styleOf(Method method) {
    return *std::ranges::find(methodStyles(), method, &MethodStyle::method);
}

QString MethodStyle::title() const {
    return QCoreApplication::translate("Methods", sourceTitle);
}

QString MethodStyle::sentence() const {
    return QCoreApplication::translate("Methods", sourceSentence);
}

QString MethodStyle::parameterHint(std::size_t index) const {
    return QCoreApplication::translate("Methods", sourceParameterHints.at(index));
}

} // namespace separatrix::app
