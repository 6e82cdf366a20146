#include "window/lecture/page_strip.h"

#include "window/widgets/appearance.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace separatrix::app {
namespace {

constexpr QSize stripCell = Thumbnails::size + QSize(14, 28);

/// `image` in a frame, or `sign` where there is none.
QIcon stripTile(const QImage& image, const QString& sign, double pixelRatio) {
    const Theme theme = windowTheme();
    QPixmap tile(Thumbnails::size * pixelRatio);
    tile.setDevicePixelRatio(pixelRatio);
    tile.fill(theme.paper);
    QPainter painter(&tile);
    const QRect whole({}, Thumbnails::size);
    painter.setPen(theme.muted);
    painter.setFont(theme.font(30));
    if (image.isNull())
        painter.drawText(whole, Qt::AlignCenter, sign);
    else
        painter.drawImage(whole, image);
    painter.setPen(mixed(theme.paper, theme.muted, 0.5));
    painter.drawRect(whole.adjusted(0, 0, -1, -1));
    painter.end();
    QIcon icon(tile);
    icon.addPixmap(tile, QIcon::Selected);
    return icon;
}

} // namespace

PageStrip::PageStrip(Document& document, Lecture& lecture, PageEdits& edits)
    : document_(document), lecture_(lecture), edits_(edits) {
    setObjectName("pageStrip");
    setAccessibleName(tr("Pages"));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setIconSize(Thumbnails::size);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(stripCell.height() + horizontalScrollBar()->sizeHint().height() + 2 * frameWidth());
    // The keys stay with the plot, where the arrows turn the pages.
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    hide();
    connect(&document, &Document::historyChanged, this, &PageStrip::refresh);
    connect(&lecture, &Lecture::changed, this, &PageStrip::refresh);
    connect(&thumbnails_, &Thumbnails::made, this, &PageStrip::showThumbnails);
}

void PageStrip::refresh() {
    if (!isVisible())
        return;
    const Pages& pages = document_.pages();
    thumbnails_.follow(document_.work(), devicePixelRatioF());
    while (pageCount() > pages.size())
        delete takeItem(0);
    while (pageCount() < pages.size())
        addItem(QString());
    for (int row = 0; row < count(); ++row) {
        item(row)->setText(row < pageCount() ? QStringLiteral("%1. %2").arg(row + 1).arg(pages[row].title)
                                             : tr("Add this as a page"));
        item(row)->setToolTip("<p>" + item(row)->text().toHtmlEscaped());
        item(row)->setSizeHint(stripCell);
    }
    showThumbnails();
    setCurrentRow(lecture_.showsOwnPage() ? static_cast<int>(lecture_.index()) : -1);
    scrollToItem(currentItem() ? currentItem() : item(pageCount()));
}

void PageStrip::showThumbnails() {
    for (int row = 0; row < count(); ++row)
        item(row)->setIcon(row < pageCount() ? stripTile(thumbnails_.imageOf(row), "…", devicePixelRatioF())
                                             : stripTile({}, "+", devicePixelRatioF()));
}

void PageStrip::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    refresh();
}

void PageStrip::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (!dropAt_ || dropAt_ == pressed_ || *dropAt_ >= pageCount())
        return;
    const QRect cell = visualItemRect(item(*dropAt_));
    QPainter(viewport())
        .fillRect(dropAt_ < pressed_ ? cell.left() : cell.right() - 3, cell.top(), 4, cell.height(),
                  palette().highlight());
}

void PageStrip::mousePressEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    pressed_ = event->button() == Qt::LeftButton && row >= 0 ? std::optional(row) : std::nullopt;
    if (row >= 0 && row < pageCount() && row != currentRow())
        lecture_.start(nullptr, row);
}

void PageStrip::mouseMoveEvent(QMouseEvent* event) {
    if (!pressed_ || *pressed_ >= pageCount())
        return;
    dropAt_ = std::clamp((event->pos().x() + horizontalOffset()) / stripCell.width(), 0, pageCount() - 1);
    scrollToItem(item(*dropAt_));
    viewport()->update();
}

void PageStrip::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<int> from = std::exchange(pressed_, std::nullopt);
    const std::optional<int> to = std::exchange(dropAt_, std::nullopt);
    viewport()->update();
    if (from == pageCount() && indexAt(event->pos()).row() == from)
        edits_.add();
    else if (to && to != from)
        edits_.moveTo(*to);
}

void PageStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    if (indexAt(event->pos()).row() == currentRow())
        edits_.editWords();
}

} // namespace separatrix::app
