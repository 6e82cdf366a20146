#include "export/figure_export.h"

#include "analysis/sweep.h"
#include "export/gif_encoder.h"
#include "formats/atomic_write.h"

#include <QBuffer>
#include <QFontInfo>
#include <QImageWriter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace separatrix::app {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostEvenFrames = 60;
/// With the green, brown and last steps.
constexpr qsizetype mostFrames = mostEvenFrames + 3;

using PaintPicture = std::function<void(QPainter&, Surface)>;

void writePng(QIODevice& out, const FigureOptions& options, const PaintPicture& paint, const QString& path) {
    QImage image = paintedImage(options.size, options.scale, paint, options.transparent);
    // The resolution makes a scaled image keep its size in a slide or a paper.
    const int dotsPerMeter = qRound(options.unitsPerInch() * options.scale / 0.0254);
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    // Through memory, since libpng would print a failed write on the terminal.
    QBuffer bytes;
    QImageWriter writer(&bytes, "png");
    // A plot is mostly flat colour, which the quickest levels pack almost as small as the default.
    writer.setCompression(25);
    if (!writer.write(image))
        throw FileError(path, writer.errorString());
    writeBytes(out, bytes.data());
}

void writeSvg(QIODevice& out, const FigureOptions& options, const PaintPicture& paint) {
    QBuffer text;
    QSvgGenerator svg;
    svg.setOutputDevice(&text);
    svg.setTitle({});
    svg.setDescription({});
    svg.setResolution(pixelsPerInch);
    svg.setSize(options.size);
    svg.setViewBox(QRect({}, options.size));
    QPainter painter(&svg);
    paint(painter, {Surface::Kind::Vector});
    painter.end();
    // Qt writes its own name for the default font, for which a browser would take one with serifs.
    const QFont font = Theme::of(options.scheme).font();
    const auto attribute = [](const QString& families) { return "font-family=\"" + families + '"'; };
    // XML has no way to hold these, not even as references.
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    QString document = QString::fromUtf8(text.buffer());
    if (const std::optional<QSizeF> inches = options.inches) {
        // Qt takes the size in whole pixels only.
        static const QRegularExpression size(R"(width="[^"]*mm" height="[^"]*mm")");
        const QRegularExpressionMatch found = size.match(document);
        const QSizeF exact = *inches * millimetresPerInch;
        document.replace(
            found.capturedStart(), found.capturedLength(),
            QStringLiteral(R"(width="%1mm" height="%2mm")").arg(exact.width()).arg(exact.height()));
    }
    writeBytes(
        out, document.replace(attribute(font.family()), attribute(QFontInfo(font).family() + ", sans-serif"))
                 .replace(forbidden, QChar(QChar::ReplacementCharacter))
                 .toUtf8());
}

/// Qt rounds a page to whole points. So this takes the next larger page, draws in its lower left corner, and
/// then writes the true size over Qt's in as many bytes, which keeps the file's offsets right.
void writeExactPdf(QIODevice& out, const Figure& figure, QSizeF inches) {
    const QSizeF exact = inches * pointsPerInch;
    const QSize whole(qCeil(exact.width()), qCeil(exact.height()));
    const double point = pixelsPerInch / pointsPerInch;
    const QSize units = figure.options().size;
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    writePdf(bytes, QSizeF(whole) * point, figure.options().title, 1, [&](QPainter& painter, int) {
        painter.translate(0, (whole.height() - exact.height()) * point);
        painter.scale(exact.width() * point / units.width(), exact.height() * point / units.height());
        figure.paint(painter, {Surface::Kind::Vector});
    });
    QByteArray& pdf = bytes.buffer();
    const QByteArray opening = "/MediaBox [0 0 ";
    const qsizetype start = pdf.indexOf(opening) + opening.size();
    const qsizetype length = pdf.indexOf(']', start) - start;
    const QByteArray box =
        QByteArray::number(exact.width(), 'f', 4) + ' ' + QByteArray::number(exact.height(), 'f', 4);
    writeBytes(out, pdf.replace(start, length, box.leftJustified(length, ' ', true)));
}

/// `turnTo` makes `figure` show a frame, and says for how long.
void writeFrames(const QString& path, const QString& extension, const Figure& figure, qsizetype count,
                 const Progress& progress,
                 const std::function<std::chrono::milliseconds(qsizetype)>& turnTo) {
    const auto prepare = [&](qsizetype frame) {
        progress.reached(static_cast<double>(frame) / static_cast<double>(count));
        return turnTo(frame);
    };
    if (extension == u"png") {
        const auto writeFrame = [&](qsizetype frame, QIODevice& out) {
            prepare(frame);
            writePicture(out, path, extension, figure.options(), std::bind_front(&Figure::paint, &figure));
        };
        const QStringList paths = framePaths(path);
        return writeAllOrNothing(paths.first(count), writeFrame, paths.sliced(count));
    }
    writeAtomically(path, [&](QIODevice& out) {
        GifEncoder gif(out);
        for (qsizetype frame = 0; frame < count; ++frame) {
            const std::chrono::milliseconds delay = prepare(frame);
            gif.addFrame(figure.image(figure.options().scale), delay);
        }
        gif.finish();
    });
}

constexpr std::chrono::milliseconds lastDelay = 2500ms;

/// A pause at green and a longer one at the end give the eye time to read.
std::chrono::milliseconds delayAt(const Search& search, std::size_t step) {
    if (step == search.last())
        return lastDelay;
    return step == search.green() || step == search.brown() ? 1100ms : 240ms;
}

} // namespace

int largestSideOf(const QString& extension) {
    // Enough for a 4K screen. The encoder holds some 25 bytes for each pixel of a frame.
    constexpr int largestGifSide = 4096;
    return extension == u"gif" ? largestGifSide : largestImageSide;
}

bool canHold(const QString& extension, FigureOptions options) {
    // A poster in vectors has no pixels to run out of.
    if (options.inches && (extension == u"pdf" || extension == u"svg"))
        options.scale = 1;
    return options.isValid(largestSideOf(extension));
}

QStringList framePaths(const QString& path) {
    return numberedPaths(path, mostFrames);
}

void exportAnimation(const QString& path, const QString& extension, Figure figure, const Progress& progress) {
    const Search& search = existing(figure.scene().analysis->search, path);
    const std::vector<std::size_t> steps = animationSteps(search);
    writeFrames(path, extension, figure, std::ssize(steps), progress, [&](qsizetype frame) {
        figure.scene().contents.presentation.step = steps[frame];
        return delayAt(search, steps[frame]);
    });
}

void exportSweep(const QString& path, const QString& extension, Figure figure, Calculator& calculator,
                 const Progress& progress) {
    Presentation& shown = figure.scene().contents.presentation;
    const std::optional<std::size_t> swept = shown.sweptParameter();
    if (!swept)
        throw FileError(path, QCoreApplication::translate("Export", "Choose a method that has a slider."));
    const Dataset data = figure.scene().analysis->data;
    if (const std::optional<Absence> incomplete = data.incomplete())
        throw FileError(path, Wording::reason(*incomplete));
    const std::vector<double> values = infoOf(shown.chosen).parameters[*swept].sweepFor(data);
    writeFrames(path, extension, figure, std::ssize(values), progress, [&](qsizetype frame) {
        setSweptValue(shown, values[frame]);
        figure.analyse(calculator, progress.stop);
        return frame + 1 == std::ssize(values) ? lastDelay : Sweep::interval;
    });
}

std::vector<std::size_t> animationSteps(const Search& search) {
    const std::size_t last = search.last();
    std::set<std::size_t> steps{last, search.green().value_or(last), search.brown().value_or(last)};
    for (std::size_t step = 0; step < last; step += last / mostEvenFrames + 1)
        steps.insert(step);
    return {steps.begin(), steps.end()};
}

void exportStill(const QString& path, const QString& extension, const Figure& figure,
                 const Progress& progress) {
    writeAtomically(path, [&](QIODevice& out) {
        progress.reached(0.4);
        if (extension != u"pdf")
            writePicture(out, path, extension, figure.options(), std::bind_front(&Figure::paint, &figure));
        else if (figure.options().inches)
            writeExactPdf(out, figure, *figure.options().inches);
        else
            writePdf(out, figure.options().size, figure.options().title, 1,
                     [&](QPainter& painter, int) { figure.paint(painter, {Surface::Kind::Vector}); });
        progress.reached(1);
    });
}

void writePicture(QIODevice& out, const QString& path, const QString& extension, const FigureOptions& options,
                  const PaintPicture& paint) {
    if (extension == u"png")
        writePng(out, options, paint, path);
    else
        writeSvg(out, options, paint);
}

void writePdf(QIODevice& out, QSizeF size, const QString& title, int pages,
              const std::function<void(QPainter&, int)>& paintPage) {
    QPdfWriter pdf(&out);
    pdf.setTitle(title);
    pdf.setCreator("Separatrix");
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(
        QPageSize(size * pointsPerInch / pixelsPerInch, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    for (int page = 0; page < pages; ++page) {
        if (page > 0)
            pdf.newPage();
        paintPage(painter, page);
    }
}

} // namespace separatrix::app
