#include "export/gif_encoder.h"

#include "formats/atomic_write.h"

#include <QHash>

#include <algorithm>
#include <utility>

#include <cgif.h>
#include <libimagequant.h>

#include <span>

namespace separatrix::app {
namespace {

/// One more entry of the 256 is the transparent one.
constexpr qsizetype gifColours = 255;
/// Backgrounds, fills and the cores of lines: these keep their exact colour.
constexpr qsizetype gifExactColours = 96;

template <class T>
using LiqPointer = std::unique_ptr<T, void (*)(T*)>;

using ColourCounts = QHash<QRgb, unsigned>;

liq_color liqColourOf(QRgb colour) {
    return {static_cast<unsigned char>(qRed(colour)), static_cast<unsigned char>(qGreen(colour)),
            static_cast<unsigned char>(qBlue(colour)), 255};
}

/// Every colour if they fit; else the commonest, and libimagequant's choice for the rest.
QList<QRgb> paletteFor(const ColourCounts& counts) {
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, std::greater(),
                      [&](QRgb colour) { return std::pair(counts[colour], colour); });
    if (colours.size() <= gifColours)
        return colours;
    std::vector<liq_histogram_entry> rest;
    for (const QRgb colour : colours.sliced(gifExactColours))
        rest.push_back({liqColourOf(colour), counts[colour]});
    colours.resize(gifExactColours);

    const LiqPointer<liq_attr> settings(liq_attr_create(), liq_attr_destroy);
    if (!settings)
        throw std::bad_alloc();
    liq_set_max_colors(settings.get(), gifColours - gifExactColours);
    const LiqPointer<liq_histogram> histogram(liq_histogram_create(settings.get()), liq_histogram_destroy);
    liq_result* quantised = nullptr;
    if (!histogram ||
        liq_histogram_add_colors(histogram.get(), settings.get(), rest.data(), static_cast<int>(rest.size()),
                                 0) != LIQ_OK ||
        liq_histogram_quantize(histogram.get(), settings.get(), &quantised) != LIQ_OK)
        throw std::bad_alloc();
    const LiqPointer<liq_result> result(quantised, liq_result_destroy);
    const liq_palette* const palette = liq_get_palette(result.get());
    for (const liq_color& colour : std::span(palette->entries, palette->count))
        colours << qRgb(colour.r, colour.g, colour.b);
    return colours;
}

std::span<const QRgb> pixelsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()),
            static_cast<std::size_t>(image.sizeInBytes() / 4)};
}

struct IndexedFrame {
    std::vector<std::uint8_t> palette; ///< red, green, blue; the last entry is the transparent one
    std::vector<std::uint8_t> indices;
};

/// Pixels that equal those of `previous` become transparent, so what stands still never flickers and the
/// whole palette serves what has changed.
IndexedFrame indexedFrame(const QImage& frame, const QImage& previous) {
    const auto now = pixelsOf(frame);
    const auto before = pixelsOf(previous);
    std::vector<std::size_t> changed;
    ColourCounts counts;
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (before.empty() || now[i] != before[i]) {
            changed.push_back(i);
            ++counts[now[i]];
        }
    }
    QList<QRgb> palette = paletteFor(counts);

    // Given a colour table, Qt takes the nearest entry for each pixel and does not dither.
    const QList<QRgb> colours = counts.keys();
    const QImage nearest = QImage(reinterpret_cast<const uchar*>(colours.constData()),
                                  static_cast<int>(colours.size()), 1, QImage::Format_RGB32)
                               .convertToFormat(QImage::Format_Indexed8, palette);
    QHash<QRgb, std::uint8_t> indexOfColour;
    for (qsizetype i = 0; i < colours.size(); ++i)
        indexOfColour[colours[i]] = nearest.constBits()[i];

    IndexedFrame indexed{.indices = std::vector(now.size(), static_cast<std::uint8_t>(palette.size()))};
    for (const std::size_t i : changed)
        indexed.indices[i] = indexOfColour[now[i]];
    for (const QRgb entry : palette << qRgb(0, 0, 0)) {
        const liq_color colour = liqColourOf(entry);
        indexed.palette.insert(indexed.palette.end(), {colour.r, colour.g, colour.b});
    }
    return indexed;
}

} // namespace

struct GifEncoder::State {
    QIODevice& out;
    QByteArray encoded; ///< what cgif has made, written outside its callback since writing can throw
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif{nullptr, cgif_close};
    QImage previous;

    static int collect(void* self, const std::uint8_t* data, std::size_t size) {
        static_cast<State*>(self)->encoded.append(reinterpret_cast<const char*>(data),
                                                  static_cast<qsizetype>(size));
        return 0;
    }

    void flush(int status) {
        if (status != CGIF_OK)
            throw FileError(out.objectName(), tr("The animation could not be encoded."));
        writeBytes(out, std::exchange(encoded, {}));
    }
};

GifEncoder::GifEncoder(QIODevice& out) : state_(new State{out}) {}

GifEncoder::~GifEncoder() = default;

void GifEncoder::addFrame(const QImage& frame, std::chrono::milliseconds delay) {
    constexpr int largest = std::numeric_limits<std::uint16_t>::max();
    State& state = *state_;
    if (frame.isNull() || frame.width() > largest || frame.height() > largest ||
        (state.gif && frame.size() != state.previous.size()))
        throw FileError(state.out.objectName(),
                        tr("The frames of a GIF must have one size, of at most 65,535 pixels a side."));
    if (!state.gif) {
        CGIF_Config config{.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                           .width = static_cast<std::uint16_t>(frame.width()),
                           .height = static_cast<std::uint16_t>(frame.height()),
                           .numLoops = CGIF_INFINITE_LOOP,
                           .pWriteFn = State::collect,
                           .pContext = &state};
#ifdef CGIF_GEN_KEEP_IDENT_FRAMES
        // Newer versions of cgif would merge a frame into an identical one before it.
        config.genFlags = CGIF_GEN_KEEP_IDENT_FRAMES;
#endif
        state.gif.reset(cgif_newgif(&config));
        state.flush(state.gif ? CGIF_OK : CGIF_ERROR);
    }
    // The copy has no padding between rows, whatever buffer the frame is a view of.
    const QImage image = frame.convertToFormat(QImage::Format_RGB32).copy();
    IndexedFrame indexed = indexedFrame(image, state.previous);
    const std::size_t entries = indexed.palette.size() / 3;
    // Browsers slow down a delay of less than two hundredths of a second.
    const auto hundredths = std::clamp<qint64>((delay.count() + 5) / 10, 2, largest);
    CGIF_FrameConfig config{.pLocalPalette = indexed.palette.data(),
                            .pImageData = indexed.indices.data(),
                            .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | CGIF_FRAME_ATTR_HAS_SET_TRANS,
                            .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                            .delay = static_cast<std::uint16_t>(hundredths),
                            .numLocalPaletteEntries = static_cast<std::uint16_t>(entries),
                            .transIndex = static_cast<std::uint8_t>(entries - 1)};
    state.flush(cgif_addframe(state.gif.get(), &config));
    state.previous = image;
}

void GifEncoder::finish() {
    state_->flush(state_->gif ? cgif_close(state_->gif.release()) : CGIF_ERROR);
}

} // namespace separatrix::app
