#include "window/dialogs/search_dialog.h"

#include "language/wording.h"
#include "window/search_edits.h"

#include <QPushButton>

namespace separatrix::app {

SearchDialog::SearchDialog(Session& session, QWidget* parent)
    : FormDialog(tr("Range of the search"), parent),
      session_(session),
      settings_(SearchEdits::pinned(session)) {
    const Outcome<Search>& search = session.analysis.latest()->search;
    const SearchPlan plan = search ? search->plan
                                   : SearchPlan{*settings_.kind,
                                                {settings_.start.value_or(0), settings_.step.value_or(1),
                                                 settings_.end.value_or(10)},
                                                settings_.intercepts.value_or(Range()),
                                                settings_.pivot.value_or(Point())};
    addRow({}, {new QLabel(tr("Start")), new QLabel(tr("Step")), new QLabel(tr("End"))});
    sweep_ = addRange(settings_.kind == SearchKind::Turn ? tr("Angle in degrees") : tr("Slope"), plan.sweep);
    if (settings_.kind == SearchKind::SlopeIntercept)
        intercepts_ = addRange(tr("Intercept"), plan.intercepts);
    if (settings_.kind == SearchKind::Turn) {
        pivot_ = {new NumberField(tr("Pivot’s x")), new NumberField(tr("Pivot’s y"))};
        pivot_->front()->setValue(plan.pivot.x);
        pivot_->back()->setValue(plan.pivot.y);
        addRow(tr("Pivot, x and y"), {pivot_->front(), pivot_->back()});
    }
    connect(buttons().addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        SearchEdits::apply(session_, {settings_.kind});
        done(Accepted);
    });
}

SearchDialog::Fields SearchDialog::addRange(const QString& name, const Range& range) {
    const auto field = [&](const QString& part, double value) {
        auto* number = new NumberField(name + ": " + part);
        number->setValue(value);
        return number;
    };
    const Fields fields{field(tr("Start"), range.start), field(tr("Step"), range.step),
                        field(tr("End"), range.end)};
    addRow(name, {fields[0], fields[1], fields[2]});
    return fields;
}

std::optional<QString> SearchDialog::apply() {
    if (!std::ranges::all_of(findChildren<NumberField*>(),
                             [](const NumberField* field) { return field->value().has_value(); }))
        return tr("Each field needs a number.");
    SearchSettings settings{settings_.kind, sweep_[0]->value(), sweep_[1]->value(), sweep_[2]->value()};
    if (intercepts_)
        settings.intercepts = {*intercepts_->at(0)->value(), *intercepts_->at(1)->value(),
                               *intercepts_->at(2)->value()};
    if (pivot_)
        settings.pivot = {*pivot_->front()->value(), *pivot_->back()->value()};
    // Whether a range is allowed does not depend on the points, so two will do to ask.
    const Dataset anyTwo(
        std::array{LabelledPoint{{0, 0}, Label::Positive}, LabelledPoint{{1, 1}, Label::Negative}});
    if (const Outcome<Search> trial = runSearch(anyTwo, settings); !trial)
        return Wording::reason(trial.why());
    SearchEdits::apply(session_, settings);
    return std::nullopt;
}

} // namespace separatrix::app
