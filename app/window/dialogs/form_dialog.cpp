#include "window/dialogs/form_dialog.h"

#include "window/widgets/appearance.h"

#include <QLineEdit>
#include <QScreen>

namespace separatrix::app {

void resizeWithinScreen(QDialog& dialog, QSize size) {
    // The title bar and borders come on top.
    constexpr QSize decoration(16, 44);
    dialog.resize(size.boundedTo(dialog.screen()->availableSize() - decoration));
}

QLayout* rowOfFields(std::initializer_list<QWidget*> fields) {
    auto* row = new QHBoxLayout;
    for (QWidget* field : fields)
        row->addWidget(field);
    return row;
}

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent),
      halves_(new QHBoxLayout(this)),
      form_(new QFormLayout),
      problem_(plainLabel()),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    problem_->setObjectName("problem");
    problem_->setFont(windowTheme().font(13, true));
    problem_->hide();
    column_->addLayout(form_, 1);
    column_->addWidget(problem_);
    column_->addWidget(buttons_);
    halves_->setSpacing(14);
    column_->setSpacing(8);
    halves_->addLayout(column_);
    connect(buttons_, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::accept() {
    if (const std::optional<QString> problem = apply())
        showProblem(*problem);
    else
        QDialog::accept();
}

void FormDialog::setVisible(bool visible) {
    // The buttons were made first. Adding them again puts the fields first for the focus and the Tab key.
    if (visible && !isVisible()) {
        buttons_->setParent(nullptr);
        column_->addWidget(buttons_);
    }
    QDialog::setVisible(visible);
    if (auto* first = qobject_cast<QLineEdit*>(focusWidget()))
        first->selectAll();
}

void FormDialog::addBeside(QWidget* widget) {
    halves_->insertWidget(0, widget, 1);
}

void FormDialog::addRow(const QString& name, std::initializer_list<QWidget*> fields) {
    form_->addRow(name, rowOfFields(fields));
}

void FormDialog::showProblem(const QString& problem) {
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
}

} // namespace separatrix::app
