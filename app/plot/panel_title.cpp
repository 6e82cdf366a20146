#include "plot/panel_title.h"

#include "language/wording.h"

namespace separatrix::app {
namespace {

QString firstThatFits(const QStringList& wordings, const QFontMetricsF& metrics, double width) {
    const auto found = std::ranges::find_if(
        wordings, [&](const QString& wording) { return metrics.horizontalAdvance(wording) <= width; });
    return found != wordings.end() ? *found : metrics.elidedText(wordings.back(), Qt::ElideRight, width);
}

} // namespace

PanelTitle::PanelTitle(const Scene& panel) {
    const Method method = panel.presentation().chosen;
    // The last parameter is the one that bends the boundary, so it goes last.
    const QStringList settings = panel.settingsOf(method);
    for (qsizetype dropped = 0; dropped <= settings.size(); ++dropped)
        methods_ << (QStringList{layerTitle(method)} + settings.mid(dropped)).join(", ");

    const Outcome<Score>& training = panel.analysis->scores[method];
    const Outcome<Score>& test = panel.analysis->testScores[method];
    if (!training) {
        errors_ << Wording::shortReason(training.why());
    } else if (test && panel.shows(Overlay::TestPoints)) {
        const QString both = tr("training %1, test %2");
        errors_ << both.arg(Wording::tally(*training), Wording::tally(*test))
                << both.arg(Wording::shareMissed(*training), Wording::shareMissed(*test))
                << tr("test %1").arg(Wording::shareMissed(*test));
    } else {
        const QString one = tr("errors: %1");
        errors_ << one.arg(Wording::tally(*training)) << one.arg(Wording::shareMissed(*training));
    }
}

QString PanelTitle::method(const QFontMetricsF& metrics, double width) const {
    return firstThatFits(methods_, metrics, width);
}

QString PanelTitle::errors(const QFontMetricsF& metrics, double width) const {
    return firstThatFits(errors_, metrics, width);
}

bool PanelTitle::methodFits(const QFontMetricsF& metrics, double width) const {
    return method(metrics, width) == methods_.front();
}

} // namespace separatrix::app
