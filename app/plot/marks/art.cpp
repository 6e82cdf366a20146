#include "plot/marks/art.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace separatrix::app {
namespace {

class ArtEngine : public QIconEngine {
public:
    explicit ArtEngine(QByteArray svg) : svg_(std::move(svg)) {}

    QIconEngine* clone() const override { return new ArtEngine(svg_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const bool disabled = mode == QIcon::Disabled;
        QPixmap& cached = disabled ? disabled_ : normal_;
        if (cached.size() != size) {
            cached = QPixmap(size);
            cached.fill(Qt::transparent);
            QPainter painter(&cached);
            painter.setOpacity(disabled ? 0.3 : 1);
            QSvgRenderer(svg_).render(&painter);
        }
        return cached;
    }

private:
    QByteArray svg_;
    QPixmap normal_;
    QPixmap disabled_;
};

} // namespace

QByteArray themedArt(const QString& name, const Theme& theme) {
    if (name.startsWith(u"swapped-")) {
        Theme other = theme;
        other.positive = other.negative = name.endsWith(u"beetle") ? theme.negative : theme.positive;
        return themedArt(name.section(u'-', 1), other);
    }
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("There is no icon named %s", qPrintable(name));
    // The files are drawn in the light theme's colours, so that they can be viewed as they are.
    const Theme drawn = Theme::of(ColourScheme::Light);
    QByteArray svg = file.readAll();
    for (const auto colour : {&Theme::paper, &Theme::ink, &Theme::positive, &Theme::negative})
        svg.replace((drawn.*colour).name().toLatin1(), (theme.*colour).name().toLatin1());
    return svg;
}

QIcon themedIcon(const QString& name, const Theme& theme) {
    return QIcon(new ArtEngine(themedArt(name, theme)));
}

} // namespace separatrix::app
