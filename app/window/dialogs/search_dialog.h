#pragma once

#include "window/dialogs/form_dialog.h"
#include "window/session.h"
#include "window/widgets/number_field.h"

namespace separatrix::app {

/// Sets where the search starts, steps and ends.
class SearchDialog : public FormDialog {
    Q_OBJECT

public:
    SearchDialog(Session& session, QWidget* parent);

protected:
    std::optional<QString> apply() override;

private:
    using Fields = std::array<NumberField*, 3>;
    Fields addRange(const QString& name, const Range& range);

    Session& session_;
    SearchSettings settings_;
    Fields sweep_{};
    std::optional<Fields> intercepts_;
    std::optional<std::array<NumberField*, 2>> pivot_;
};

} // namespace separatrix::app
