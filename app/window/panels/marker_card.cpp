#include "window/panels/marker_card.h"

#include "document/wording.h"
#include "window/appearance.h"

#include <QBoxLayout>

namespace separatrix::app {
namespace {

/// The green and brown lines, and whichever others are on show.
std::set<Method> linesToAsk(const Presentation& presentation) {
    std::set<Method> methods = needsOf(presentation).lines;
    methods.insert({Method::FirstZeroError, Method::LastZeroError});
    return methods;
}

} // namespace

MarkerCard::MarkerCard(Session& session, PlotView& plot)
    : session_(session),
      x_(new NumberField(tr("Marker’s x"))),
      y_(new NumberField(tr("Marker’s y"))),
      verdict_(plainLabel()) {
    setObjectName("markerCard");
    setProperty("role", "card");
    x_->setObjectName("markerX");
    y_->setObjectName("markerY");
    verdict_->setObjectName("markerVerdict");
    verdict_->setFont(windowTheme().font(16, true));
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    details_->setObjectName("markerDetails");
    details_->setTextFormat(Qt::RichText);
    details_->setWordWrap(true);
    details_->setFont(windowTheme().font(12));
    connect(x_, &NumberField::entered, this, [this](double x) { moveMarker(&Point::x, x); });
    connect(y_, &NumberField::entered, this, [this](double y) { moveMarker(&Point::y, y); });
    connect(x_, &QLineEdit::returnPressed, y_, [this] { y_->setFocus(Qt::TabFocusReason); });
    connect(y_, &QLineEdit::returnPressed, &plot, qOverload<>(&QWidget::setFocus));
    QToolButton* close = iconButton("close", tr("Close the marker’s details"));
    close->setIconSize({16, 16});
    connect(close, &QToolButton::clicked, this, [this] { session_.document.setCurrentMarker(std::nullopt); });

    auto* place = new QHBoxLayout;
    place->setSpacing(6);
    for (const auto& [name, field] : {std::pair("x", x_), std::pair("y", y_)}) {
        place->addWidget(new QLabel(name));
        place->addWidget(field, 1);
    }
    place->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 7, 6, 7);
    column->setSpacing(2);
    column->addLayout(place);
    column->addWidget(verdict_);
    column->addWidget(details_);
    hide();
    connect(&plot, &PlotView::refreshed, this, [this, &plot] { refresh(plot.scene()); });
}

void MarkerCard::startTyping(const Scene& scene) {
    refresh(scene);
    x_->setFocus();
    x_->selectAll();
}

Needs MarkerCard::needs(const Document& document) {
    return document.currentMarker() ? Needs{{}, linesToAsk(document.presentation())} : Needs();
}

void MarkerCard::moveMarker(double Point::*axis, double value) {
    Document& document = session_.document;
    const std::optional<qsizetype> index = document.currentMarker();
    if (!index)
        return;
    QList<Point> markers = document.shown().setup.markers;
    markers[*index].*axis = value;
    document.stage({.search = document.staging().search});
    document.edit(tr("Move marker"), [&](Draft& draft) { draft.setup.markers = markers; });
}

void MarkerCard::refresh(const Scene& scene) {
    setVisible(scene.currentMarker && scene.shows(LayerId::MarkerClasses));
    if (isHidden())
        return;
    const Point at = scene.contents.setup.markers[*scene.currentMarker];
    x_->setValue(at.x);
    y_->setValue(at.y);
    const Outcome<Probe>& probe = scene.analysis->probe;
    verdict_->setText(probe ? Wording::verdict(probe->distances.verdict, scene.contents.setup.names)
                            : QStringLiteral("?"));
    const Outcome<std::vector<Decision>>& all = scene.analysis->markers;
    details_->setText(probe ? verdictsOf(scene)
                            : Wording::reason(all ? probe.why() : all.why()).toHtmlEscaped());
}

QString MarkerCard::verdictsOf(const Scene& scene) {
    const Analysis& analysis = *scene.analysis;
    const Probe& probe = *analysis.probe;
    const Names& names = scene.contents.setup.names;
    const Theme theme = windowTheme();
    const auto coloured = [&](Verdict verdict) {
        constexpr qsizetype longestName = 24;
        QString name = Wording::verdict(verdict, names);
        if (name.size() > longestName)
            name = name.left(longestName) + "…";
        return QStringLiteral("<font color='%1'>%2</font>")
            .arg(theme.colourOf(verdict).name(), name.toHtmlEscaped());
    };
    const auto row = [](const QString& left, const QString& right) {
        return QStringLiteral("<tr><td>%1</td><td align='right'>%2</td></tr>").arg(left, right);
    };
    const auto table = [](const QString& rows) {
        return "<table width='100%' cellspacing='0'>" + rows + "</table>";
    };
    const MeanDistances& distances = probe.distances;
    const auto distanceRow = [&](Verdict to, double distance) {
        return row(tr("Mean distance: %1").arg(coloured(to)), Wording::distinct(distance, distances.score()));
    };

    QString lines;
    const auto addLine = [&](const QString& name, const Outcome<RatedLine>& rated) {
        if (rated)
            lines += row(name, coloured(classify(analysis.data, rated->line, probe.at)));
    };
    for (const Method method : linesToAsk(scene.contents.presentation))
        addLine(Wording::method(method), analysis.line(method));
    if (scene.shows(LayerId::OwnLine))
        addLine(infoOf(LayerId::OwnLine).title(), analysis.ownLine);
    return table(distanceRow(Verdict::Positive, distances.toPositive) +
                 distanceRow(Verdict::Negative, distances.toNegative)) +
           QStringLiteral("<p style='margin: 3px 0; color: %1'>%2</p>")
               .arg(theme.muted.name(), Wording::route(probe.decision.route)) +
           (lines.isEmpty() ? QString() : table(lines));
}

} // namespace separatrix::app
