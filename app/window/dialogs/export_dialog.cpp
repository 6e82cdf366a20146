#include "window/dialogs/export_dialog.h"

#include "export/boundaries.h"
#include "export/figure_export.h"
#include "formats/text/input.h"
#include "window/widgets/task.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QScreen>

namespace separatrix::app {

ExportDialog::ExportDialog(ExportSpec spec, ResultFiles& files, Notices& notices, QWidget* parent)
    : FormDialog(tr("Export"), parent), given_(std::move(spec)), files_(files), notices_(notices) {
    subject_->setObjectName("subject");
    format_->setObjectName("format");
    for (const SubjectInfo& info : subjectInfos())
        subject_->addItem(info.title(), static_cast<int>(info.id));
    subject_->setCurrentIndex(subject_->findData(static_cast<int>(given_.subject)));
    form().addRow(tr("What"), subject_);
    form().addRow(tr("Format"), format_);
    addFigureRows();
    addLayerRow();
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
    resize(QSize(1140, 600).boundedTo(screen()->availableSize()));
    followSubject();
}

void ExportDialog::addFigureRows() {
    const FigureOptions& options = given_.figure;
    preset_->setObjectName("preset");
    for (const Preset& preset : presets())
        preset_->addItem(preset.title());
    preset_->setCurrentIndex(
        static_cast<int>(std::ranges::find(presets(), options.look, &Preset::look) - presets().begin()));
    connect(preset_, &QComboBox::currentIndexChanged, this, &ExportDialog::followPreset);
    for (const auto& [box, name, value] : {std::tuple(width_, tr("Width"), options.size.width()),
                                           std::tuple(height_, tr("Height"), options.size.height())}) {
        box->setAccessibleName(name);
        box->setRange(smallestFigureSide, largestImageSide);
        box->setValue(value);
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    }
    scale_->setRange(0.1, 20);
    scale_->setSingleStep(0.5);
    scale_->setValue(options.scale);
    connect(scale_, &QDoubleSpinBox::valueChanged, this, &ExportDialog::refresh);
    title_->setObjectName("title");
    title_->setText(options.title);
    connect(title_, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    legend_ = new QCheckBox(tr("Legend"));
    legend_->setChecked(options.legend);
    connect(legend_, &QCheckBox::toggled, this, &ExportDialog::refresh);
    form().addRow(tr("Style"), preset_);
    addRow(tr("Size"), {width_, height_});
    form().addRow(tr("Scale"), scale_);
    form().addRow(tr("Title"), title_);
    stretch_ = new QCheckBox(tr("Stretch to fill"));
    stretch_->setChecked(given_.contents.presentation.freeScales);
    connect(stretch_, &QCheckBox::toggled, this, &ExportDialog::refresh);
    addRow({}, {legend_, stretch_});
}

void ExportDialog::addLayerRow() {
    layers_->setObjectName("layers");
    layers_->setAccessibleName(tr("Layers"));
    layers_->setFixedWidth(330);
    layers_->setMinimumHeight(290);
    form().addRow(layers_);
    connect(layers_, &QListWidget::itemChanged, this, &ExportDialog::refresh);
}

void ExportDialog::followSubject() {
    const SubjectInfo& info = subjectInfos()[subject_->currentIndex()];
    format_->clear();
    for (const QString& extension : info.extensions)
        format_->addItem(info.id == Subject::Animation && extension == u"png" ? tr("Numbered PNG frames")
                         : extension == u"geojson"                            ? "GeoJSON"
                         : extension == u"tex"                                ? "LaTeX"
                                                                              : extension.toUpper(),
                         extension);
    if (info.id == given_.subject)
        format_->setCurrentIndex(std::max(0, format_->findData(given_.extension)));

    const QSignalBlocker quiet(layers_);
    layers_->clear();
    const bool geometry = info.id == Subject::Boundaries;
    const LayerSet chosen = geometry ? defaultBoundaryLayers() : given_.contents.presentation.layers;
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

void ExportDialog::followPreset(int index) {
    const Preset& preset = presets()[index];
    width_->setValue(preset.size.width());
    height_->setValue(preset.size.height());
    scale_->setValue(preset.scale);
    refresh();
}

ExportSpec ExportDialog::spec() const {
    ExportSpec spec = given_;
    spec.subject = subjectInfos()[subject_->currentIndex()].id;
    spec.extension = format_->currentData().toString();
    spec.figure = {{width_->value(), height_->value()},
                   scale_->value(),
                   presets()[preset_->currentIndex()].look,
                   title_->text(),
                   legend_->isChecked(),
                   given_.figure.weights};
    spec.contents.presentation.freeScales = stretch_->isChecked();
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
    const int largestSide = largestSideOf(chosen.extension);
    if (infoOf(chosen.subject).isPicture && !chosen.figure.isValid(largestSide))
        return tr("Size times scale must be at most %L1 pixels a side.").arg(largestSide);
    return std::nullopt;
}

void ExportDialog::refresh() {
    const ExportSpec chosen = spec();
    const SubjectInfo& info = infoOf(chosen.subject);
    for (QWidget* field : std::initializer_list<QWidget*>{preset_, width_, height_})
        field->setEnabled(info.isPicture);
    for (QWidget* field : std::initializer_list<QWidget*>{title_, legend_})
        field->setEnabled(info.isPicture && info.id != Subject::Lesson);
    scale_->setEnabled(chosen.extension == u"png" || chosen.extension == u"gif");
    layers_->setEnabled(info.hasLayers);
    stretch_->setEnabled(info.isPicture && info.hasLayers);
    findChild<QPushButton*>("copy")->setEnabled(info.id != Subject::Animation && info.id != Subject::Lesson);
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
