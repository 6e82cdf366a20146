#include "plot/marks/stacks.h"

#include "plot/marks/marks.h"

#include <QHash>

namespace separatrix::app {
namespace {

/// With more spots than these, marks have no room to grow, and translucency shows the stacks.
constexpr std::size_t mostSpots = 600;
/// The area of a mark grows as the square root of its count, or one stack would dwarf all the rest.
constexpr double growth = 0.25;
constexpr double largestStack = 19;

QRectF boxAround(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

/// Writes each count inside its mark, or else in a free place beside it. The fullest choose first.
class CountWriter {
public:
    CountWriter(Canvas& canvas, std::span<const Stack> stacks) : canvas_(canvas) {
        // A little less than the mark's own square, whose corners are empty.
        for (const Stack& stack : stacks)
            taken_.append(boxAround(centreOf(stack), QSizeF(1.7, 1.7) * stack.radius * canvas.theme().scale));
        canvas.painter().setFont(font_);
    }

    void write(const Stack& stack, bool mayGoInside) {
        const Theme& theme = canvas_.theme();
        const Words total{
            {QString::number(stack.count()), stack.isMixed() ? theme.ink : inkOf(stack.majority())}};
        const QSizeF size = sizeOf(total);
        // A triangle has less room inside than a disc.
        const double room = stack.radius * theme.scale * (stack.positive > 0 ? 1.8 : 1.15);
        const double drop = stack.positive > 0 ? 0 : 0.2 * stack.radius * theme.scale;
        const QRectF inside = boxAround(centreOf(stack) + QPointF(0, drop), size);
        const auto reaches = [&](const QRectF& mark) { return mark.intersects(inside); };
        if (mayGoInside && !stack.isMixed() && std::hypot(size.width(), size.height()) <= room &&
            std::ranges::count_if(taken_, reaches) == 1)
            return draw({{total.front().first, theme.paper}}, inside);
        const Words mix{{QString::number(stack.positive), inkOf(Label::Positive)},
                        {"+", theme.muted},
                        {QString::number(stack.negative), inkOf(Label::Negative)}};
        if (!(stack.isMixed() && placeBeside(stack, mix)) && !placeBeside(stack, total))
            ++unplaced_;
    }

    /// Writes those that go beside their marks, unless most found no place: a few would only be litter.
    void finish() {
        if (unplaced_ > beside_.size())
            return;
        for (const auto& [words, box] : std::as_const(beside_)) {
            draw(words, box);
            canvas_.keepClear(box);
        }
    }

private:
    using Words = QList<std::pair<QString, QColor>>;

    QPointF centreOf(const Stack& stack) const { return canvas_.mapping().toPixel(stack.at); }
    QColor inkOf(Label label) const {
        return mixed(canvas_.theme().colourOf(label), canvas_.theme().ink, 0.3);
    }

    QSizeF sizeOf(const Words& words) const {
        double width = 0;
        for (const auto& [text, colour] : words)
            width += metrics_.horizontalAdvance(text);
        return {width, metrics_.capHeight()};
    }

    bool placeBeside(const Stack& stack, const Words& words) {
        const QSizeF size = sizeOf(words);
        const double scale = canvas_.theme().scale;
        // A mixed stack always has an error, and so may get a ring.
        const double reach = ((stack.isMixed() ? ringRadius(stack.radius) : stack.radius) + 2) * scale;
        for (const QPointF way : {QPointF(1, 0), {0, -1.1}, {-1, 0}, {0, 1}}) {
            const QPointF offset(way.x() * (reach + size.width() / 2), way.y() * (reach + size.height() / 2));
            const QRectF box = boxAround(centreOf(stack) + offset, size);
            // With room beyond it, or it could be read as the next mark's.
            const QRectF padded =
                box.adjusted(-2 * scale, -2 * scale, 2 * scale, 2 * scale) | box.translated(way * 8 * scale);
            if (canvas_.mapping().area().contains(box) &&
                std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(padded); })) {
                beside_.emplace_back(words, box);
                taken_.append(box);
                return true;
            }
        }
        return false;
    }

    void draw(const Words& words, const QRectF& box) {
        QPointF at = box.bottomLeft();
        for (const auto& [text, colour] : words) {
            canvas_.painter().setPen(colour);
            canvas_.painter().drawText(at, text);
            at.rx() += metrics_.horizontalAdvance(text);
        }
    }

    Canvas& canvas_;
    QFont font_ = canvas_.theme().font(10.5);
    QFontMetricsF metrics_{font_};
    QList<QRectF> taken_;
    QList<std::pair<Words, QRectF>> beside_;
    qsizetype unplaced_ = 0;
};

} // namespace

std::optional<std::vector<Stack>> stacksOf(std::span<const LabelledPoint> points, const Rect& view) {
    std::vector<Stack> stacks;
    QHash<std::pair<double, double>, std::size_t> places;
    for (const LabelledPoint& point : points) {
        if (!view.contains(point.at))
            continue;
        // Counted from 1, so that a new spot reads 0.
        std::size_t& place = places[{point.at.x, point.at.y}];
        if (place == 0) {
            if (stacks.size() == mostSpots)
                return std::nullopt;
            stacks.push_back({point.at});
            place = stacks.size();
        }
        Stack& stack = stacks[place - 1];
        ++(point.label == Label::Positive ? stack.positive : stack.negative);
    }
    std::ranges::stable_sort(stacks, std::greater(), &Stack::count);
    return stacks;
}

void sizeStacks(std::span<Stack> stacks, const Mapping& mapping, double scale, double single) {
    // A stack may reach this share of the way to the nearest spot, which leaves room for that one's own mark.
    constexpr double reach = 0.5;
    const double fullest = stacks.front().count();
    double widest = std::min(single * std::pow(fullest, growth), std::max(largestStack, single));
    std::vector<double> gaps;
    for (const Stack& stack : stacks) {
        if (stack.count() == 1)
            break;
        double gap = std::numeric_limits<double>::infinity();
        for (const Stack& other : stacks)
            if (&other != &stack)
                gap = std::min(gap, QLineF(mapping.toPixel(stack.at), mapping.toPixel(other.at)).length());
        gaps.push_back(gap / scale);
    }
    std::ranges::sort(gaps);
    widest = std::min(widest, std::max(reach * gaps[gaps.size() / 2], std::min(1.3 * single, largestStack)));
    // Where room is short the single marks shrink too, so that sizes still tell the counts apart.
    const double smallest = std::clamp(widest / std::pow(fullest, growth), 0.6 * single, single);
    for (Stack& stack : stacks)
        stack.radius = smallest * std::pow(widest / smallest, std::log(stack.count()) / std::log(fullest));
}

void drawPie(QPainter& painter, const Theme& theme, QPointF centre, const Stack& stack) {
    // Qt's angles are in sixteenths of a degree. A thinner slice than this would vanish.
    constexpr int turn = 360 * 16;
    constexpr int thinnest = turn / 14;
    const int slice =
        std::clamp(qRound(1.0 * turn * stack.negative / stack.count()), thinnest, turn - thinnest);
    const QRectF box = boxAround(centre, QSizeF(2, 2) * stack.radius * theme.scale);
    painter.setPen(QPen(theme.paper, 0.7 * theme.scale));
    painter.setBrush(theme.negative);
    painter.drawPie(box, turn / 4, slice);
    painter.setBrush(theme.positive);
    painter.drawPie(box, turn / 4 + slice, turn - slice);
}

void drawStacks(Canvas& canvas, std::span<const Stack> stacks, const MarkStyle& style) {
    const bool bugs = style.isBug();
    std::vector<LabelledPoint> plain;
    for (const Stack& stack : stacks) {
        const QPointF centre = canvas.mapping().toPixel(stack.at);
        if (!bugs)
            canvas.setMarkRadius(stack.at, stack.radius);
        if (stack.count() > 1)
            canvas.keepClear(stack.at, ringRadius(stack.radius));
        if (stack.isMixed())
            drawPie(canvas.painter(), canvas.theme(), centre, stack);
        else if (stack.count() == 1 || bugs)
            plain.push_back({stack.at, stack.majority()});
        else
            drawMark(canvas.painter(), canvas.theme(), centre, stack.majority(), {style.kind, stack.radius});
    }
    // Sizes are rounded, so that zooming makes few sprites.
    const double single = bugs ? style.radius : std::round(stacks.back().radius * 5) / 5;
    drawMarks(canvas, plain, {style.kind, single, style.opacity});

    CountWriter writer(canvas, stacks);
    for (const Stack& stack : stacks)
        if (stack.count() > 1)
            writer.write(stack, !bugs);
    writer.finish();
}

} // namespace separatrix::app
