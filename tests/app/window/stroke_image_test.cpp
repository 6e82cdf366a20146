#include "plot/stroke_image.h"

#include <QPainter>

#include <gtest/gtest.h>

#include <random>

namespace separatrix::app {
namespace {

TEST(StrokeImage, LooksAsQtsOwnStrokeDoes) {
    std::mt19937 random(1);
    // Some vertices are outside the image.
    std::uniform_real_distribution<double> place(-10, 90);
    const QSize size(80, 60);
    for (const double width : {1.5, 2.6, 7.0}) {
        QList<QPolygonF> curves{QPolygonF({{5, 20}, {70, 20}, {70, 50}, {70, 50}})};
        for (int i = 0; i < 3; ++i)
            curves.append(QList<QPointF>{{place(random), place(random)}, {place(random), place(random)}});
        const QImage ours = strokeImage(size, curves, width, Qt::blue);

        QImage expected(size, QImage::Format_ARGB32_Premultiplied);
        expected.fill(Qt::transparent);
        QPainter painter(&expected);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::blue, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygonF& curve : curves)
            painter.drawPolyline(curve);
        painter.end();

        int ink = 0;
        int difference = 0;
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                ink += qAlpha(expected.pixel(x, y));
                difference += std::abs(qAlpha(ours.pixel(x, y)) - qAlpha(expected.pixel(x, y)));
                ASSERT_EQ(qBlue(ours.pixel(x, y)), qAlpha(ours.pixel(x, y)));
            }
        }
        EXPECT_LT(difference, ink / 20) << width;
    }
}

} // namespace
} // namespace separatrix::app
