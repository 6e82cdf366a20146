#include "window/panels/step_chart.h"

#include "language/wording.h"
#include "plot/canvas.h"
#include "window/widgets/appearance.h"

#include <QMouseEvent>

namespace separatrix::app {

StepChart::StepChart() : QSlider(Qt::Horizontal), theme_(windowTheme()) {
    setObjectName("stepChart");
    setAccessibleName(tr("Step of the search"));
    setToolTip(tr("Errors and margin gap at each step. Drag to move through the search."));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(this, &QSlider::actionTriggered, this, [this] { Q_EMIT scrubbed(sliderPosition()); });
}

void StepChart::showSearch(const Outcome<Search>& search, std::optional<std::size_t> step) {
    const bool same =
        search && search_ ? &*search == &*search_ : !search && !search_ && search.why() == search_.why();
    if (same && step == step_)
        return;
    if (!same)
        curves_ = {};
    search_ = search;
    step_ = step;
    setRange(0, search ? static_cast<int>(search->steps.size()) - 1 : 0);
    setPageStep(maximum() / 10 + 1);
    setValue(static_cast<int>(step.value_or(0)));
    update();
}

QRectF StepChart::chartArea() const {
    return QRectF(rect()).adjusted(10, 21, -10, -13);
}

double StepChart::xOf(double step) const {
    return chartArea().left() + chartArea().width() * (maximum() == 0 ? step + 0.5 : step / maximum());
}

void StepChart::drawCurves() {
    curves_ = QPixmap(size() * devicePixelRatioF());
    curves_.setDevicePixelRatio(devicePixelRatioF());
    curves_.fill(palette().color(QPalette::Window));
    QPainter painter(&curves_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(theme_.paper);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    if (!search_) {
        painter.setPen(theme_.muted);
        painter.drawText(rect().marginsRemoved({8, 0, 8, 0}), Qt::AlignCenter | Qt::TextWordWrap,
                         Wording::shortReason(search_.why()));
        return;
    }

    // Each column shows the least of its steps, since the dips are what matter.
    const std::vector<SearchStep>& steps = search_->steps;
    const QRectF area = chartArea();
    const std::size_t columns =
        std::clamp<std::size_t>(static_cast<std::size_t>(std::max(area.width(), 3.0) / 3), 1, steps.size());
    const double mostErrors = std::max(1U, std::ranges::max(steps, {}, &SearchStep::errors).errors);
    const double widestGap = std::ranges::max(steps, {}, &SearchStep::marginGap).marginGap;
    QPolygonF errors;
    QPolygonF gaps;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::size_t column = 0; column < columns; ++column) {
        const auto first = steps.begin() + static_cast<std::ptrdiff_t>(column * steps.size() / columns);
        const auto end = steps.begin() + static_cast<std::ptrdiff_t>((column + 1) * steps.size() / columns);
        const auto fewest = std::ranges::min_element(first, end, {}, &SearchStep::errors);
        const double gap = std::ranges::min_element(first, end, {}, &SearchStep::marginGap)->marginGap;
        const double left = std::max(area.left(), xOf(static_cast<double>(first - steps.begin()) - 0.5));
        const double right = std::min(area.right(), xOf(static_cast<double>(end - steps.begin()) - 0.5));
        const double y = area.bottom() - area.height() * fewest->errors / mostErrors;
        errors << QPointF(left, y) << QPointF(right, y);
        gaps << QPointF(xOf(static_cast<double>(first - steps.begin())),
                        area.bottom() - (gap > 0 ? area.height() * gap / widestGap : 0));
        painter.fillRect(QRectF(QPointF(left, area.bottom() + 3), QPointF(right, area.bottom() + 8)),
                         theme_.searchStroke(search_->shadeOf(fewest - steps.begin()), 1).colour);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme_.font(11.5));
    double x = area.left();
    for (const auto& [curve, name, stroke] :
         {std::tuple(errors, tr("errors Q"), Stroke{theme_.ink, 1.5}),
          std::tuple(gaps, tr("margin gap"), Stroke{theme_.teal, 1.5, Dash::Short})}) {
        // A wide pen is slow on a long polyline.
        painter.setPen(penOf({stroke.colour, columns > 100 ? 1 : stroke.width, stroke.dash}, 1));
        painter.drawPolyline(curve);
        painter.drawLine(QLineF(x, 11, x + 16, 11));
        painter.drawText(QPointF(x + 20, 15), name);
        x += painter.fontMetrics().horizontalAdvance(name) + 32;
    }
}

void StepChart::paintEvent(QPaintEvent*) {
    if (curves_.size() != size() * devicePixelRatioF())
        drawCurves();
    QPainter painter(this);
    painter.drawPixmap(0, 0, curves_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        painter.setPen(QPen(theme_.ink, 1, Qt::DashLine));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    if (!search_)
        return;
    // What is still to come is veiled, so that it does not give the ending away.
    const QRectF area = chartArea();
    const double x = step_ ? xOf(static_cast<double>(*step_)) : area.left() - 2;
    painter.fillRect(QRectF(QPointF(x, area.top() - 2), QPointF(area.right() + 2, area.bottom() + 9)),
                     withAlpha(theme_.paper, 0.62));
    if (!step_)
        return;
    painter.setPen(QPen(theme_.ink, 1.5));
    painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    painter.setBrush(theme_.searchStroke(search_->shadeOf(*step_), 1).colour);
    painter.drawEllipse(QPointF(x, area.bottom() + 5), 5.5, 5.5);
    painter.setFont(theme_.font(11.5));
    painter.setPen(theme_.muted);
    const QString count = QStringLiteral("%L1 / %L2").arg(*step_ + 1).arg(search_->steps.size());
    if (width() > 260 + painter.fontMetrics().horizontalAdvance(count))
        painter.drawText(QRectF(0, 3, area.right(), 16), Qt::AlignRight | Qt::AlignVCenter, count);
}

void StepChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void StepChart::mouseMoveEvent(QMouseEvent* event) {
    const double share = (event->position().x() - chartArea().left()) / chartArea().width();
    if (search_ && event->buttons().testFlag(Qt::LeftButton))
        Q_EMIT scrubbed(qRound(std::clamp(share, 0.0, 1.0) * maximum()));
}

} // namespace separatrix::app
