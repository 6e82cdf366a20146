#include "window/dialogs/preview.h"

#include "formats/file_error.h"
#include "language/failure.h"
#include "window/widgets/appearance.h"

#include <QtConcurrentRun>

namespace separatrix::app {
namespace {

constexpr int border = 8;

} // namespace

Preview::Preview() {
    setObjectName("preview");
    setMinimumSize(440, 330);
    picture_->setAccessibleName(tr("Preview"));
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    picture_->setBackgroundRole(QPalette::Mid);
    picture_->setAutoFillBackground(true);
    text_->setAccessibleName(tr("Preview"));
    text_->setReadOnly(true);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    addWidget(picture_);
    addWidget(text_);
    timer_.setSingleShot(true);
    timer_.setInterval(30);
    connect(&timer_, &QTimer::timeout, this, &Preview::start);
    connect(&watcher_, &QFutureWatcherBase::finished, this, &Preview::present);
}

Preview::~Preview() {
    stop_.request_stop();
    watcher_.waitForFinished();
}

void Preview::display(const ExportSpec& spec) {
    spec_ = [spec] { return spec; };
    restart();
}

void Preview::displayPoints(std::function<Contents()> contents) {
    spec_ = [this, contents = std::move(contents)] {
        ExportSpec spec{.contents = contents()};
        spec.contents.presentation = {.layers = {}};
        spec.figure = {
            .size = size() - QSize(border, border), .scheme = windowTheme().scheme, .legend = false};
        return spec;
    };
    restart();
}

void Preview::resizeEvent(QResizeEvent*) {
    restart();
}

void Preview::restart() {
    stop_.request_stop();
    timer_.start();
}

void Preview::start() {
    if (busy_)
        return timer_.start();
    if (!spec_)
        return;
    const ExportSpec spec = spec_();
    const QSizeF room = size() - QSize(border, border);
    const double scale = devicePixelRatioF() * std::min(room.width() / spec.figure.size.width(),
                                                        room.height() / spec.figure.size.height());
    stop_ = {};
    busy_ = true;
    watcher_.setFuture(
        QtConcurrent::run(&pool_,
                          [job = std::make_shared<Export>(spec), isPicture = infoOf(spec.subject).isPicture,
                           scale, stop = stop_.get_token()]() -> Result {
                              try {
                                  if (isPicture)
                                      return job->image(scale, stop);
                                  return job->text(20'000, stop);
                              } catch (const FileError& error) {
                                  return error.cause();
                              } catch (const Cancelled&) {
                                  return {};
                              } catch (...) {
                                  return currentFailure();
                              }
                          }));
}

void Preview::present() {
    busy_ = false;
    Result result = watcher_.result();
    if (auto* image = std::get_if<QImage>(&result)) {
        image->setDevicePixelRatio(devicePixelRatioF());
        picture_->setPixmap(QPixmap::fromImage(*image));
        setCurrentWidget(picture_);
    } else if (const auto* text = std::get_if<QString>(&result)) {
        text_->setPlainText(*text);
        setCurrentWidget(text_);
    }
}

} // namespace separatrix::app
