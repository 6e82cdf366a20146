#pragma once

#include "plot/layers/layer.h"

namespace separatrix::app {

/// The lines that the search has tried so far, and the one that it is trying.
class SearchLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(SearchLayer)

public:
    std::optional<LayerId> id() const override { return LayerId::Search; }
    Needs needs(const Scene&) const override { return {{Product::Search}}; }
    void paint(const Painting& painting) const override;

private:
    static void paintLandmarks(const Painting& painting, const Search& search, std::size_t step);
};

} // namespace separatrix::app
