#include "window/main_window.h"

#include "language/language.h"
#include "plot/marks/art.h"
#include "window/allocator.h"
#include "window/dialogs/export_dialog.h"
#include "window/menus/menus.h"
#include "window/stages.h"
#include "window/tool_bar.h"
#include "window/widgets/appearance.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QThread>

namespace separatrix::app {

MainWindow::MainWindow()
    : session_(withOpeningView(samples().front().contents()), {samples().front().name}),
      files_(session_.document, preferences_, chooser_, *this, currentNotices()),
      resultFiles_(session_.document, chooser_, *this, currentNotices()),
      autosave_(session_.document, *this, currentNotices()) {
    keepFreedMemory();
    setAcceptDrops(true);
    setMinimumSize(QSize(1000, 540).boundedTo(screen()->availableSize()));
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    makeWidgets();
    connect(&session_.document, &Document::historyChanged, this, &MainWindow::showTitle);
    connect(&lecture_, &Lecture::changed, this, &MainWindow::showTitle);
    if (preferences_.takeFirstStart())
        workspace_->notices().post(
            "lesson", tr("New here? The lesson takes a quarter of an hour, and only the arrow keys."),
            {{tr("Start the lesson"), [this] { workspace_->startLesson(lessons().front()); }}});
}

MainWindow::~MainWindow() {
    deleteWidgets();
}

std::function<Notices&()> MainWindow::currentNotices() const {
    return [this]() -> Notices& { return workspace_->notices(); };
}

void MainWindow::makeWidgets() {
    const QLocale::Language language = preferences_.language();
    installLanguage(language == QLocale::AnyLanguage ? systemLanguage() : language);
    applyAppearance(Theme::of(preferences_.scheme()));
    setWindowIcon(themedIcon("separatrix", Theme::of(ColourScheme::Light)));
    workspace_ = new Workspace(session_, lecture_);
    setCentralWidget(workspace_);
    setMenuBar(new Menus(*this, *workspace_));
    toolBar_ = new ToolBar(session_, *workspace_, *menuBar());
    addToolBar(toolBar_);
    connect(&workspace_->sidePanel(), &SidePanel::exportRequested, this, &MainWindow::showExport);
    workspace_->plot().setFocus();
    showTitle();
    autosave_.offerRecovery();
}

void MainWindow::deleteWidgets() {
    // They use the session, which would otherwise go first.
    delete toolBar_;
    delete menuWidget();
    delete workspace_;
}

void MainWindow::applyPreferencesSoon() {
    auto* wait = new QTimer(this);
    connect(wait, &QTimer::timeout, this, [this, wait, depth = thread()->loopLevel()] {
        // A dialog's or a menu's own event loop would return into the widgets that are about to go.
        if (thread()->loopLevel() > depth || QApplication::activePopupWidget())
            return;
        wait->stop();
        wait->deleteLater();
        remakeWidgets();
    });
    wait->start(20);
}

void MainWindow::remakeWidgets() {
    const bool presenting = workspace_->isPresenting();
    const SidePanel::Arrangement panes = workspace_->sidePanel().arrangement();
    deleteWidgets();
    makeWidgets();
    lecture_.retranslate();
    if (presenting)
        setPresenting(true);
    workspace_->sidePanel().arrange(panes);
}

void MainWindow::showTitle() {
    // A lesson may bring points of its own, which the document's name would not describe.
    QString name = lecture_.lesson() ? lecture_.lesson()->title() : session_.document.origin().shownTitle();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] — Separatrix");
    setWindowModified(session_.document.isModified());
}

void MainWindow::setPresenting(bool presenting) {
    menuBar()->setVisible(!presenting);
    toolBar_->setVisible(!presenting);
    if (presenting && !lecture_.isRunning())
        lecture_.start(nullptr);
    workspace_->setPresenting(presenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    if (presenting)
        workspace_->notices().confirm(tr("Page Down and Page Up move on and back. Escape leaves."));
}

ExportSpec MainWindow::exportSpec() const {
    ExportSpec spec = lastExport_.value_or(ExportSpec{.extension = "png"});
    const FigureSettings lastFigure = spec.contents.presentation.figure;
    spec.contents = session_.document.shown();
    FigureSettings& figure = spec.contents.presentation.figure;
    if (figure == FigureSettings())
        figure = lastFigure;
    spec.figure = FigureOptions::of(figure);
    spec.work = session_.document.work();
    spec.lesson = lecture_.lesson();
    spec.currentMarker = session_.document.currentMarker();
    spec.seed = session_.crossValidationSeed;
    const WeightPane* weights = workspace_->sidePanel().weightPane();
    spec.figure.weights = weights ? std::optional(weights->view().shownWindow()) : std::nullopt;
    return spec;
}

void MainWindow::showExport(std::optional<Subject> subject) {
    session_.playback.pause();
    ExportSpec spec = exportSpec();
    if (subject && std::exchange(spec.subject, *subject) != *subject)
        spec.extension.clear();
    FigureSettings figure = spec.contents.presentation.figure;
    ExportDialog dialog(std::move(spec), slideSettings_, resultFiles_, workspace_->notices(), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    // A series of pictures wants the same size and style each time.
    lastExport_ = dialog.spec();
    const bool slides = lastExport_->subject == Subject::Lesson;
    (slides ? slideSettings_ : figure) = lastExport_->contents.presentation.figure;
    lastExport_->contents = {.presentation = {.figure = figure}};
    if (!slides)
        session_.document.present([&](Presentation& presentation) { presentation.figure = figure; });
    lastExport_->work.reset();
}

void MainWindow::copyPlot() {
    ExportSpec spec = exportSpec();
    spec.subject = Subject::Plot;
    ExportDialog::copy(spec, workspace_->notices(), this);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    workspace_->plot().cancelGesture();
    event->setAccepted(!QApplication::activeModalWidget() && files_.mayDiscard());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Point> way = arrowDirection(*event)) {
        workspace_->pressArrow(*way);
    } else if (event->key() == Qt::Key_Escape) {
        if (!workspace_->escape() && workspace_->isPresenting())
            setPresenting(false);
        workspace_->plot().setFocus();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.front().isLocalFile()) {
        // Never a move, after which a file manager would delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that dragged does not wait on a dialog here.
    QTimer::singleShot(
        0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { files_.open(path); });
}

} // namespace separatrix::app
