#include "plot/eliding.h"

#include <algorithm>

namespace separatrix::app {

QString elidedApart(const QString& name, const QStringList& rivals, const QFontMetricsF& metrics,
                    double width) {
    const QString text = name.simplified();
    qsizetype shared = 0;
    for (const QString& rival : rivals)
        if (const QString other = rival.simplified(); other != text)
            shared = std::max<qsizetype>(shared, std::ranges::mismatch(text, other).in1 - text.begin());
    const QChar ellipsis(0x2026);
    const auto elided = [&](const QString& whole) {
        return metrics.elidedText(whole, Qt::ElideRight, width);
    };
    if (QString plain = elided(text); plain == text || shared == 0 || plain.size() > shared + 1)
        return plain;

    // The shared start gives way: to the word that differs if there is room, else to the very letter.
    const qsizetype word = text.lastIndexOf(' ', shared - 1) + 1;
    const qsizetype letter = std::min(shared, text.size() - 1);
    // A few letters of context, where the word is too long.
    constexpr qsizetype context = 4;
    for (const qsizetype start : {std::min(word, letter), std::max(letter - context, qsizetype{0})}) {
        const QString tail = ellipsis + text.sliced(start);
        for (qsizetype head = std::min<qsizetype>(start, 40); head > 0; --head)
            if (metrics.horizontalAdvance(text.first(head) + tail) <= width)
                return text.first(head).trimmed() + tail;
        if (QString shown = elided(tail); shown == tail || shown.size() > letter - start + 2)
            return shown;
    }
    return elided(ellipsis + text.sliced(letter));
}

} // namespace separatrix::app
