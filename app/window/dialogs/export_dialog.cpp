#include "window/dialogs/export_dialog.h"

#include "export/boundaries.h"
#include "export/figure_export.h"
#include "formats/text/input.h"
#include "window/widgets/task.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace separatrix::app {

ExportDialog::ExportDialog(ExportSpec spec, FigureSettings slides, ResultFiles& files, Notices& notices,
                           QWidget* parent)
    : FormDialog(tr("Export"), parent),
      given_(std::move(spec)),
      files_(files),
      notices_(notices),
      figure_(new FigureFields(given_.contents.presentation.figure, given_.contents.setup.names, this)),
      setAside_(std::move(slides)) {
    subject_->setObjectName("subject");
    format_->setObjectName("format");
    for (const SubjectInfo& info : subjectInfos())
        subject_->addItem(info.title(), static_cast<int>(info.id));
    subject_->setCurrentIndex(subject_->findData(static_cast<int>(given_.subject)));
    form().addRow(tr("What"), subject_);
    listLessons();
    form().addRow(tr("Lecture"), lesson_);
    form().addRow(tr("Format"), format_);
    pages_->addTab(figure_->layoutPage(), tr("Layout"));
    pages_->addTab(figure_->stylePage(), tr("Style"));
    pages_->addTab(makeLayersPage(), tr("Layers"));
    pages_->setObjectName("pages");
    pages_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    form().addRow(pages_);
    connect(figure_, &FigureFields::changed, this, &ExportDialog::refresh);
    addBeside(preview_);

    buttons().button(QDialogButtonBox::Ok)->setText(tr("Save…"));
    QPushButton* copyButton = buttons().addButton(tr("Copy"), QDialogButtonBox::ActionRole);
    copyButton->setObjectName("copy");
    connect(copyButton, &QPushButton::clicked, this, [this] {
        if (problem())
            return;
        copy(this->spec(), notices_, this);
        done(Accepted);
    });
    connect(subject_, &QComboBox::currentIndexChanged, this, &ExportDialog::followSubject);
    connect(format_, &QComboBox::activated, this, &ExportDialog::refresh);
    resizeWithinScreen(*this, {1008, 520});
    followSubject();
}

void ExportDialog::listLessons() {
    lesson_->setObjectName("lesson");
    if (!given_.work.value_or(given_.contents).pages.empty())
        lesson_->addItem(tr("Your own pages"));
    for (int index = 0; const Lesson& lesson : lessons()) {
        lesson_->addItem(lesson.title(), index++);
        if (&lesson == given_.lesson)
            lesson_->setCurrentIndex(lesson_->count() - 1);
    }
    connect(lesson_, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
}

QWidget* ExportDialog::makeLayersPage() {
    layers_->setObjectName("layers");
    layers_->setAccessibleName(tr("Layers"));
    connect(layers_, &QListWidget::itemChanged, this, &ExportDialog::refresh);
    const Presentation& presentation = given_.contents.presentation;
    stretch_ = new QCheckBox(tr("Stretch to fill"));
    stretch_->setChecked(presentation.freeScales || presentation.withOrigin);
    connect(stretch_, &QCheckBox::toggled, this, &ExportDialog::refresh);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(layers_);
    column->addWidget(stretch_);
    return page;
}

void ExportDialog::followSubject() {
    const SubjectInfo& info = subjectInfos()[subject_->currentIndex()];
    const bool slides = info.id == Subject::Lesson;
    form().setRowVisible(lesson_, slides);
    if (std::exchange(showsSlides_, slides) != slides)
        figure_->setSettings(std::exchange(setAside_, figure_->settings()));
    format_->clear();
    for (const QString& extension : info.extensions)
        format_->addItem(info.hasFrames && extension == u"png" ? tr("Numbered PNG frames")
                         : extension == u"geojson"             ? "GeoJSON"
                         : extension == u"tex"                 ? "LaTeX"
                                                               : extension.toUpper(),
                         extension);
    if (info.id == given_.subject)
        format_->setCurrentIndex(std::max(0, format_->findData(given_.extension)));

    const QSignalBlocker quiet(layers_);
    layers_->clear();
    const bool geometry = info.id == Subject::Boundaries;
    const Presentation& shown = given_.contents.presentation;
    const LayerSet chosen = geometry ? boundaryLayersFor(shown) : shown.layers;
    for (const LayerId layer : allLayers()) {
        const bool alwaysOn = info.id == Subject::Animation && layer == LayerId(Overlay::Search);
        if (!info.hasLayers || alwaysOn || (geometry && !boundaryLayers().contains(layer)))
            continue;
        auto* item = new QListWidgetItem(layerTitle(layer), layers_);
        item->setData(Qt::UserRole, layerName(layer));
        item->setCheckState(chosen.contains(layer) ? Qt::Checked : Qt::Unchecked);
    }
    refresh();
}

ExportSpec ExportDialog::spec() const {
    ExportSpec spec = given_;
    spec.subject = subjectInfos()[subject_->currentIndex()].id;
    spec.extension = format_->currentData().toString();
    const QVariant lesson = lesson_->currentData();
    spec.lesson = lesson.isValid() ? &lessons()[lesson.toInt()] : nullptr;
    spec.contents.presentation.figure = figure_->settings();
    spec.figure = FigureOptions::of(figure_->settings());
    spec.figure.weights = given_.figure.weights;
    spec.contents.presentation.freeScales = stretch_->isChecked();
    spec.contents.presentation.withOrigin = given_.contents.presentation.withOrigin && stretch_->isChecked();
    if (infoOf(spec.subject).hasLayers)
        spec.contents.presentation.layers.clear();
    for (int row = 0; row < layers_->count(); ++row)
        if (layers_->item(row)->checkState() == Qt::Checked)
            spec.contents.presentation.layers.insert(
                *layerNamed(layers_->item(row)->data(Qt::UserRole).toString()));
    return spec;
}

std::optional<QString> ExportDialog::problem() const {
    const ExportSpec chosen = spec();
    if (infoOf(chosen.subject).isPicture && !canHold(chosen.extension, chosen.figure))
        return tr("At this resolution the picture must be from %L1 to %L2 pixels a side.")
            .arg(smallestImageSide)
            .arg(largestSideOf(chosen.extension));
    return std::nullopt;
}

void ExportDialog::refresh() {
    const ExportSpec chosen = spec();
    const SubjectInfo& info = infoOf(chosen.subject);
    for (QWidget* page : {figure_->layoutPage(), figure_->stylePage()})
        pages_->setTabEnabled(pages_->indexOf(page), info.isPicture);
    figure_->suit(chosen.extension, info.id == Subject::Lesson);
    layers_->setEnabled(info.hasLayers);
    stretch_->setEnabled(info.isPicture && info.hasLayers);
    findChild<QPushButton*>("copy")->setEnabled(!info.hasFrames && info.id != Subject::Lesson);
    showProblem(problem().value_or(QString()));
    if (!problem())
        preview_->display(chosen);
}

void ExportDialog::copy(const ExportSpec& spec, Notices& notices, QWidget* parent) {
    Export job(spec);
    QImage image;
    QString text;
    const bool done = runTask(parent, tr("Copying…"), [&](const Progress& progress) {
        if (infoOf(spec.subject).isPicture)
            image = job.image(spec.figure.scale, progress.stop);
        else
            text = job.text(maxFileSize, progress.stop);
    });
    if (!done)
        return;
    if (image.isNull())
        QGuiApplication::clipboard()->setText(text);
    else
        QGuiApplication::clipboard()->setImage(image);
    notices.confirm(tr("Copied to the clipboard."));
}

std::optional<QString> ExportDialog::apply() {
    if (std::optional<QString> found = problem())
        return found;
    const bool written = files_.exportFile(spec(), this);
    return written ? std::nullopt : std::optional(QString());
}

} // namespace separatrix::app
