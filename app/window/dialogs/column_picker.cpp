#include "window/dialogs/column_picker.h"

#include "window/widgets/appearance.h"

namespace separatrix::app {

ColumnPicker::ColumnPicker(const QString& file, Choices choices, QWidget* parent)
    : FormDialog(tr("Open %1").arg(file), parent), choices_(std::move(choices)) {
    for (const ColumnSummary& column : std::as_const(choices_.columns)) {
        if (column.numeric) {
            x_->addItem(column.name);
            y_->addItem(column.name);
        }
        if (!column.classes.empty())
            label_->addItem(column.name);
    }
    const Choice& suggestion = choices_.suggestion;
    x_->setCurrentText(suggestion.x);
    y_->setCurrentText(suggestion.y);
    label_->setCurrentText(suggestion.label);
    listClasses();
    for (qsizetype i = 0; i < suggestion.classes.size(); ++i)
        classes_.at(i)->setCurrentIndex(classes_.at(i)->findData(suggestion.classes[i]));

    QLabel* question = plainLabel(choices_.question);
    question->setMaximumWidth(330);
    form().addRow(question);
    const std::array<std::tuple<const char*, QString, QComboBox*>, 5> rows{
        {{"x", tr("Horizontal axis"), x_},
         {"y", tr("Vertical axis"), y_},
         {"label", tr("Class column"), label_},
         {"firstClass", tr("One class"), classes_[0]},
         {"secondClass", tr("The other class"), classes_[1]}}};
    connect(label_, &QComboBox::currentIndexChanged, this, &ColumnPicker::listClasses);
    for (const auto& [name, title, box] : rows) {
        if (!choices_.preview && box != x_ && box != y_) {
            box->setParent(this);
            box->hide();
            continue;
        }
        box->setObjectName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(18);
        form().addRow(title, box);
        connect(box, &QComboBox::currentIndexChanged, this, &ColumnPicker::showPreview);
    }
    if (choices_.preview) {
        preview_ = new Preview;
        addBeside(preview_);
    }
    showPreview();
}

void ColumnPicker::listClasses() {
    const auto column =
        std::ranges::find(std::as_const(choices_.columns), label_->currentText(), &ColumnSummary::name);
    for (QComboBox* box : classes_) {
        const QSignalBlocker quiet(box);
        box->clear();
        for (const ClassCount& held :
             column == choices_.columns.cend() ? QList<ClassCount>() : column->classes)
            box->addItem(QStringLiteral("%1 (%2)").arg(held.name, QLocale().toString(held.count)), held.name);
        box->setCurrentIndex(box == classes_[0] ? 0 : box->count() > 1 ? 1 : -1);
    }
}

Choice ColumnPicker::choice() const {
    Choice choice{x_->currentText(), y_->currentText(), label_->currentText()};
    if (classes_[1]->currentIndex() >= 0)
        choice.classes = {classes_[0]->currentData().toString(), classes_[1]->currentData().toString()};
    return choice;
}

void ColumnPicker::showPreview() {
    const std::optional<QString> problem = apply();
    showProblem(problem.value_or(QString()));
    if (!problem && preview_)
        preview_->displayPoints([this, chosen = choice()] { return choices_.preview(chosen); });
}

std::optional<QString> ColumnPicker::apply() {
    const Choice chosen = choice();
    if (chosen.label.isEmpty() && chosen.x == chosen.y)
        return tr("Choose two different columns.");
    if (chosen.x == chosen.y || chosen.label == chosen.x || chosen.label == chosen.y)
        return tr("Choose three different columns.");
    if (!chosen.classes.empty() && chosen.classes[0] == chosen.classes[1])
        return tr("Choose two different classes.");
    return std::nullopt;
}

} // namespace separatrix::app
