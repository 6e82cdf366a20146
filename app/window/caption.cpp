#include "window/caption.h"

#include "language/wording.h"

namespace separatrix::app {

Caption::Caption(const Session& session) : seen_{.layers = {}} {
    setObjectName("caption");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setContentsMargins(16, 0, 16, 2);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setTypeScale(1);
    connect(&session.analysis, &LiveAnalysis::updated, this, [this, &session] {
        follow(session.scene());
        if (const QString failure = session.analysis.failure(); !failure.isEmpty())
            say(failure);
    });
    connect(&session.document, &Document::replaced, this, [this] {
        hint_.clear();
        seen_ = {.layers = {}};
    });
}

void Caption::setTypeScale(double scale) {
    fullFont_ = Theme::of(ColourScheme::Light, scale).font(15);
    // Room for two lines always, so that the plot does not jump as the text changes.
    setFixedHeight(2 * QFontMetrics(fullFont_).lineSpacing() + 4);
    fitType();
}

void Caption::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    fitType();
}

void Caption::say(const QString& words) {
    if (words == text())
        return;
    setText(words);
    fitType();
}

void Caption::fitType() {
    constexpr int smallest = 10;
    const QRect room = contentsRect();
    QFont type = fullFont_;
    while (type.pixelSize() > smallest &&
           QFontMetrics(type).boundingRect(room, Qt::TextWordWrap, text()).height() > room.height())
        type.setPixelSize(type.pixelSize() - 1);
    setFont(type);
}

void Caption::showHint(const QString& hint) {
    hint_ = hint;
    hintIsNew_ = true;
    say(hint);
}

void Caption::follow(const Scene& scene) {
    const Presentation& now = scene.contents.presentation;
    const std::optional<Point> probe = scene.currentMarker
                                           ? std::optional(scene.contents.setup.markers[*scene.currentMarker])
                                           : std::nullopt;
    if (now.layers != seen_.layers || now.step != seen_.step || probe != seenProbe_) {
        if (!hintIsNew_)
            hint_.clear();
        LayerSet added;
        std::ranges::set_difference(now.layers, seen_.layers, std::inserter(added, added.end()));
        // A stage replaces layers, and is then described as a whole.
        const bool onlyAdded = !added.empty() && std::ranges::includes(now.layers, seen_.layers);
        if (now.layers != seen_.layers)
            topic_ = leadingLayer(onlyAdded && leadingLayer(added) ? added : now.layers);
        else if (now.step != seen_.step)
            topic_ = Overlay::Search;
        if (probe && probe != seenProbe_ && scene.shows(Overlay::MarkerClasses))
            topic_ = Overlay::MarkerClasses;
        if (topic_ == LayerId(Overlay::MarkerClasses) && !probe)
            topic_ = leadingLayer(now.layers);
    }
    hintIsNew_ = false;
    seen_ = now;
    seenProbe_ = probe;
    say(hint_.isEmpty() ? describe(scene) : hint_);
}

QString Caption::describe(const Scene& scene) const {
    const Analysis& analysis = *scene.analysis;
    if (!analysis.answered)
        return Wording::reason(Absence::NotComputed);
    if (analysis.data.incomplete())
        return tr(
            "Press 1 or 2 to pick a class, and click the plot to place its points. Or choose a sample.");
    if (!topic_)
        return tr("Pick a stage or a layer to see more.");
    return captionOf(*topic_, scene);
}

} // namespace separatrix::app
