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
        {Method::SoftMargin,
         Group::Course,
         QT_TRANSLATE_NOOP("Methods", "Soft margin"),
         QT_TRANSLATE_NOOP("Methods", "A wide corridor that points may enter at a price. Only the ringed "
                                      "ones, its support vectors, hold it in place."),
         Hue::Slate,
         Dash::Solid,
         Merit::None,
         {QT_TRANSLATE_NOOP(
             "Methods", "The price of an error: a large c follows the points, a small one stays simple.")}},
        {Method::KernelSvm,
         Group::Course,
         QT_TRANSLATE_NOOP("Methods", "Kernel SVM"),
         QT_TRANSLATE_NOOP("Methods", "A soft margin that can bend: each ringed point, a support vector, "
                                      "pulls the places near it towards its class."),
         Hue::Violet,
         Dash::Solid,
         Merit::None,
         {QT_TRANSLATE_NOOP("Methods",
                            "The price of an error: a large c follows the points, a small one stays simple."),
          QT_TRANSLATE_NOOP(
              "Methods",
              "How short each point’s reach is: a large gamma wraps the boundary round single points.")}},
        {Method::Neighbours,
         Group::Course,
         QT_TRANSLATE_NOOP("Methods", "Nearest neighbours"),
         QT_TRANSLATE_NOOP("Methods", "Each place takes the class that most of its k nearest points have."),
         Hue::Navy,
         Dash::Solid,
         Merit::None,
         {QT_TRANSLATE_NOOP(
             "Methods",
             "How many of the nearest points vote: 1 follows every point, many smooth the boundary.")}},
        {Method::Lda, Group::Course, QT_TRANSLATE_NOOP("Methods", "LDA"),
         QT_TRANSLATE_NOOP("Methods",
                           "Linear discriminant analysis takes each class for a bell-shaped cloud, both of "
                           "one shape, as the ellipses show. The likelier class wins."),
         Hue::Plum, Dash::Long},
        {Method::Qda, Group::Course, QT_TRANSLATE_NOOP("Methods", "QDA"),
         QT_TRANSLATE_NOOP("Methods", "Quadratic discriminant analysis gives each class a bell-shaped cloud "
                                      "of its own shape, so the boundary can bend."),
         Hue::Plum, Dash::Solid},
        {Method::Tree,
         Group::Course,
         QT_TRANSLATE_NOOP("Methods", "Decision tree"),
         QT_TRANSLATE_NOOP("Methods", "A decision tree cuts the plane again and again, along one axis at a "
                                      "time. Each box takes the class of most of its points."),
         Hue::Orange,
         Dash::Solid,
         Merit::None,
         {QT_TRANSLATE_NOOP("Methods", "How many questions the tree may ask in a row.")}},
        {Method::Perceptron, Group::Search, QT_TRANSLATE_NOOP("Methods", "Perceptron"),
         QT_TRANSLATE_NOOP("Methods", "The perceptron nudges its line after each mistake, and stops at the "
                                      "first line that is good enough."),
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
