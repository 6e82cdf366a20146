#include "window/panels/confusion_matrix.h"

#include "language/wording.h"
#include "plot/eliding.h"
#include "window/widgets/appearance.h"

#include <QPainter>

#include <numeric>

namespace separatrix::app {

ConfusionMatrix::ConfusionMatrix() {
    setObjectName("confusion");
    setProperty("detail", true);
    setToolTip("<span>" + tr("A row for each true class, and a column for each answer.") + "</span>");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ConfusionMatrix::display(const Score& score, const Names& names, const QString& corner) {
    const Theme theme = windowTheme();
    const Names shown = Wording::shown(names);
    constexpr double nameWidth = 70;
    const auto nameOf = [&](Verdict verdict) {
        const auto label = static_cast<Label>(verdict);
        return Cell{verdict == Verdict::Tie ? Wording::verdict(verdict, names)
                                            : elidedApart(shown.of(label), {shown.of(opposite(label))},
                                                          QFontMetricsF(theme.font(12)), nameWidth),
                    theme.colourOf(verdict)};
    };
    QList<Verdict> verdicts{Verdict::Positive, Verdict::Negative};
    if (score.ties() > 0)
        verdicts << Verdict::Tie;
    rows_[0] = {{corner, theme.muted}};
    for (const Verdict verdict : verdicts)
        rows_[0] << nameOf(verdict);
    for (const Label label : {Label::Positive, Label::Negative}) {
        QList<Cell>& row = rows_[label == Label::Positive ? 1 : 2];
        row = {nameOf(static_cast<Verdict>(label))};
        for (const Verdict verdict : verdicts) {
            const std::size_t count = score.countOf(label, verdict);
            row << Cell{QStringLiteral("%L1").arg(count), theme.ink,
                        verdict != static_cast<Verdict>(label) && count > 0};
        }
    }
    QStringList spoken;
    for (const QList<Cell>& row : rows_) {
        QStringList texts;
        std::ranges::transform(row, std::back_inserter(texts), &Cell::text);
        spoken << texts.join(u'\t');
    }
    setAccessibleName(spoken.join(u'\n'));
    update();
}

QSize ConfusionMatrix::sizeHint() const {
    return {0, static_cast<int>(rows_.size()) * fontMetrics().height()};
}

void ConfusionMatrix::paintEvent(QPaintEvent*) {
    // Each column has a share of the width by its name, so that none moves as the counts change.
    const QFontMetricsF metrics(font());
    const auto widthOf = [&](const Cell& cell) { return metrics.horizontalAdvance(cell.text); };
    QList<double> widths;
    for (const Cell& heading : rows_[0])
        widths << std::max(widthOf(heading), metrics.horizontalAdvance(QStringLiteral("0,000")));
    if (widths.empty())
        return;
    widths[0] = std::max({widths[0], widthOf(rows_[1][0]), widthOf(rows_[2][0])});
    const double stretch = width() / std::accumulate(widths.begin(), widths.end(), 0.0);

    QPainter painter(this);
    QRectF box(0, 0, 0, fontMetrics().height());
    for (const QList<Cell>& row : rows_) {
        box.moveLeft(0);
        for (qsizetype column = 0; column < row.size(); ++column) {
            box.setWidth(widths[column] * stretch);
            QFont type = font();
            type.setBold(row[column].bold);
            painter.setFont(type);
            painter.setPen(row[column].colour);
            const Qt::Alignment side = column == 0 ? Qt::AlignLeft : Qt::AlignRight;
            painter.drawText(box, static_cast<int>(side) | Qt::TextDontClip, row[column].text);
            box.moveLeft(box.right());
        }
        box.moveTop(box.bottom());
    }
}

} // namespace separatrix::app
