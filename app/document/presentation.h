#pragma once

#include "document/figure_settings.h"
#include "document/layer_id.h"

#include <separatrix/search.h>

namespace separatrix::app {

/// As a step: the last one, however long the search becomes.
inline constexpr std::size_t finalStep = maxSearchSteps;

/// What is shown of the data. It is saved, but changing it is not an edit.
struct Presentation {
    LayerSet layers{Overlay::Search};
    std::optional<std::size_t> step; ///< unset: the search has not started
    bool stopAtGreen = true;
    std::optional<Rect> view; ///< unset: fitted to the points and markers
    bool freeScales = false;  ///< fill the plot, even where equal scales would suit the data
    std::array<Method, 2> compared{Method::MaxMargin, Method::MeanDistance};
    Method chosen = Method::MeanDistance; ///< it colours the plane and answers the markers
    Parameters parameters;
    std::size_t swept = 0; ///< which of the chosen method's parameters the overfitting curve is over
    std::optional<std::size_t> allowed; ///< the errors allowed; unset: the default for the data
    bool withOrigin = false;            ///< fit the origin in too, and fill the plot
    FigureSettings figure;

    bool shows(LayerId layer) const { return layers.contains(layer); }
    /// Of the methods on show, the one to say the most about: the chosen one, or else the last.
    std::optional<Method> featured() const;
    /// Makes `method` the chosen one. If it was not on show, it takes the place of the one that was chosen,
    /// and of the story.
    void choose(Method method);
    /// The same with the layers left as they are.
    void setChosen(Method method);
    /// Turns a layer on or off. The choice stays with a method that is on show, while there is one.
    void show(LayerId layer, bool on);
    /// The index of the chosen method's parameter that is swept; nothing if it has none.
    std::optional<std::size_t> sweptParameter() const;
    friend bool operator==(const Presentation&, const Presentation&) = default;
};

/// What a user prepares of a presentation: all of it but zoom and playback.
Presentation preparedPart(Presentation presentation);

} // namespace separatrix::app
