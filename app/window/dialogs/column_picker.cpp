#include "window/dialogs/column_picker.h"

#include "formats/tables/class_sides.h"
#include "window/widgets/appearance.h"

#include <QPushButton>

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
    suggest(choices_.suggestion);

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

void ColumnPicker::suggest(const Choice& suggestion) {
    x_->setCurrentText(suggestion.x);
    y_->setCurrentText(suggestion.y);
    label_->setCurrentText(suggestion.label);
    listClasses();
    const QStringList names =
        suggestion.positive.isEmpty() ? suggestion.classes : QStringList{suggestion.positive};
    for (qsizetype i = 0; i < names.size(); ++i)
        if (const std::optional<qsizetype> index = indexOfClass(offeredClasses(), names[i]))
            classes_.at(i)->setCurrentIndex(static_cast<int>(*index));
}

QList<ClassCount> ColumnPicker::offeredClasses() const {
    const auto column = std::ranges::find(choices_.columns, label_->currentText(), &ColumnSummary::name);
    return column == choices_.columns.end() ? QList<ClassCount>() : column->classes;
}

void ColumnPicker::listClasses() {
    const QList<ClassCount> offered = offeredClasses();
    for (QComboBox* box : classes_) {
        const QSignalBlocker quiet(box);
        box->clear();
        for (const ClassCount& held : offered)
            box->addItem(QStringLiteral("%1 (%2)").arg(held.name, QLocale().toString(held.count)), held.name);
        if (box == classes_[0])
            continue;
        // The last is the default, so that no row is left out unasked.
        if (offered.size() > 2)
            box->addItem(tr("All the rest"));
        box->setCurrentIndex(box->count() > 1 ? box->count() - 1 : -1);
    }
}

Choice ColumnPicker::choice() const {
    Choice choice{x_->currentText(), y_->currentText(), label_->currentText()};
    if (classes_[1]->currentData().isValid())
        choice.classes = {classes_[0]->currentData().toString(), classes_[1]->currentData().toString()};
    else if (classes_[1]->currentIndex() >= 0)
        choice.positive = classes_[0]->currentData().toString();
    return choice;
}

void ColumnPicker::showPreview() {
    const std::optional<QString> problem = apply();
    showProblem(problem.value_or(QString()));
    buttons().button(QDialogButtonBox::Ok)->setEnabled(!problem);
    if (preview_)
        preview_->displayPoints(
            [this, chosen = problem ? Choice() : choice()] { return choices_.preview(chosen); });
}

std::optional<QString> ColumnPicker::apply() {
    const Choice chosen = choice();
    if (x_->count() < 2)
        return tr("A point needs two columns of numbers, and there are fewer.");
    if (choices_.preview && chosen.label.isEmpty())
        return tr("No column holds classes.");
    if (chosen.label.isEmpty() && chosen.x == chosen.y)
        return tr("Choose two different columns.");
    if (chosen.x == chosen.y || chosen.label == chosen.x || chosen.label == chosen.y)
        return tr("Choose three different columns.");
    if (!chosen.classes.empty() && chosen.classes[0] == chosen.classes[1])
        return tr("Choose two different classes.");
    const QString obstacle = choices_.obstacle ? choices_.obstacle(chosen) : QString();
    return obstacle.isEmpty() ? std::nullopt : std::optional(obstacle);
}

} // namespace separatrix::app
