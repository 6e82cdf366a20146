#include "window/dialogs/generator_dialog.h"

#include "document/page.h"
#include "window/stages.h"
#include "window/widgets/task.h"

namespace separatrix::app {

GeneratorDialog::GeneratorDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Generate points"), parent), document_(document) {
    for (const Sample& sample : samples())
        if (const Shape* shape = std::get_if<Shape>(&sample.source))
            shape_->addItem(*shape == Shape::Clouds ? tr("Two clouds") : sample.title(),
                            static_cast<int>(*shape));
    count_->setObjectName("count");
    count_->setRange(2, static_cast<int>(maxPoints));
    count_->setGroupSeparatorShown(true);
    count_->setValue(60);
    noise_->setRange(0, 10);
    noise_->setSingleStep(0.1);
    noise_->setValue(1);
    seed_->setRange(1, 999'999);
    form().addRow(tr("Shape"), shape_);
    form().addRow(tr("Points"), count_);
    form().addRow(tr("Noise"), noise_);
    form().addRow(tr("Seed"), seed_);
    addBeside(preview_);
    connect(shape_, &QComboBox::currentIndexChanged, this, &GeneratorDialog::showPreview);
    connect(noise_, &QDoubleSpinBox::valueChanged, this, &GeneratorDialog::showPreview);
    for (QSpinBox* box : {count_, seed_})
        connect(box, &QSpinBox::valueChanged, this, &GeneratorDialog::showPreview);
    showPreview();
}

Recipe GeneratorDialog::recipe() const {
    return {static_cast<Shape>(shape_->currentData().toInt()), static_cast<std::size_t>(count_->value()),
            noise_->value(), static_cast<std::uint64_t>(seed_->value())};
}

void GeneratorDialog::showPreview() {
    // More would look no different at this size.
    constexpr std::size_t mostPreviewed = 100'000;
    Recipe previewed = recipe();
    previewed.count = std::min(previewed.count, mostPreviewed);
    preview_->displayPoints([previewed] { return generatedContents(previewed); });
}

std::optional<QString> GeneratorDialog::apply() {
    Contents contents;
    if (!runTask(this, tr("Generating points…"), [&contents, recipe = recipe()](const Progress& progress) {
            contents = generatedContents(recipe);
            progress.reached(1);
        }))
        return QString();
    contents.presentation.layers = document_.work().presentation.layers;
    contents.pages = portablePages(document_.work());
    document_.replace(windowTitle(), withOpeningView(std::move(contents)), {shape_->currentText()},
                      Saved::No);
    return std::nullopt;
}

} // namespace separatrix::app
