#include "window/panels/marker_card.h"

#include "language/wording.h"
#include "window/widgets/appearance.h"

#include <QBoxLayout>

namespace separatrix::app {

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
    verdict_->setProperty("heading", true);
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    details_->setObjectName("markerDetails");
    details_->setTextFormat(Qt::RichText);
    details_->setWordWrap(true);
    details_->setProperty("detail", true);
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
    connect(&session.analysis, &LiveAnalysis::updated, this, [this] { refresh(session_.scene()); });
}

void MarkerCard::startTyping(const Scene& scene) {
    refresh(scene);
    x_->setFocus();
    x_->selectAll();
}

Needs MarkerCard::needs(const Scene& scene) {
    if (!scene.currentMarker || !scene.shows(Overlay::MarkerClasses))
        return {};
    Needs needs;
    // The price is in errors of lines, which says nothing of a method that was chosen for bending.
    if (const Method chosen = scene.presentation().chosen;
        chosen == Method::MeanDistance || !infoOf(chosen).bends)
        needs.insert(Product::Price);
    if (scene.presentation().chosen == Method::MeanDistance)
        needs.insert(Product::Search);
    for (const Method method : methodsIn(scene.presentation().layers))
        needs.insert(MethodNeed{method, Aspect::Explanation});
    return needs;
}

void MarkerCard::moveMarker(double Point::*axis, double value) {
    Document& document = session_.document;
    const std::optional<qsizetype> index = document.currentMarker();
    if (!index)
        return;
    QList<Point> markers = document.shown().setup.markers;
    markers[*index].*axis = value;
    document.edit(tr("Move marker"), [&](Draft& draft) { draft.setup.markers = markers; });
}

void MarkerCard::refresh(const Scene& scene) {
    setVisible(scene.currentMarker && scene.shows(Overlay::MarkerClasses));
    if (isHidden())
        return;
    const Point at = scene.contents.setup.markers[*scene.currentMarker];
    x_->setValue(at.x);
    y_->setValue(at.y);
    const Outcome<Explanation>& why = scene.analysis->explanations[scene.presentation().chosen];
    verdict_->setText(why ? Wording::verdict(why->verdict, scene.setup().names) : QStringLiteral("?"));
    details_->setText(why ? verdictsOf(scene) : Wording::reason(why.why()).toHtmlEscaped());
}

QString MarkerCard::verdictsOf(const Scene& scene) {
    const Analysis& analysis = *scene.analysis;
    const Method chosen = scene.presentation().chosen;
    const Explanation& why = *analysis.explanations[chosen];
    const Point at = scene.setup().markers[*scene.currentMarker];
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
    QString reasons;
    if (const std::optional<MeanDistances>& distances = why.distances)
        for (const auto& [to, distance] : {std::pair(Verdict::Positive, distances->toPositive),
                                           {Verdict::Negative, distances->toNegative}})
            reasons += row(tr("Mean distance: %1").arg(coloured(to)),
                           Wording::distinct(distance, distances->score()));
    QString text = reasons.isEmpty()
                       ? (QStringList{layerTitle(chosen)} + Wording::reasons(why, scene.setup()))
                             .join(", ")
                             .toHtmlEscaped()
                       : table(reasons);
    const auto addNote = [&](const QString& note) {
        text += QStringLiteral("<p style='margin: 3px 0; color: %1'>%2</p>")
                    .arg(theme.muted.name(), note.toHtmlEscaped().replace('\n', "<br>"));
    };
    if (const std::optional<Route> route = scene.currentRoute())
        addNote(Wording::route(*route));
    if (analysis.price)
        addNote(tr("The best line for each answer") + '\n' + Wording::price(*analysis.price, names));

    QString others;
    const auto addLine = [&](const QString& name, const Line& line) {
        others += row(name, coloured(classify(analysis.data, line, at)));
    };
    if (const Outcome<Search>& search = analysis.search; search && search->green()) {
        addLine(Wording::greenLine(), search->steps[*search->green()].line);
        addLine(Wording::brownLine(), search->steps[*search->brown()].line);
    }
    for (const Method method : methodsIn(scene.presentation().layers))
        if (method != chosen && analysis.explanations[method])
            others += row(layerTitle(method), coloured(analysis.explanations[method]->verdict));
    if (scene.shows(Overlay::OwnLine) && analysis.ownLine)
        addLine(layerTitle(Overlay::OwnLine), analysis.ownLine->rated.line);
    return others.isEmpty() ? text : text + table(others);
}

} // namespace separatrix::app
