#pragma once

#include "analysis/analysis.h"

#include <QCoreApplication>

namespace separatrix::app {

/// A live number, which a page's text quotes as {name}, or as {name:method} if it is of a method.
struct Field {
    /// What is being quoted from. The method means nothing to a field that is of none.
    struct Source {
        const Contents& contents;
        const Analysis& analysis;
        Method method;
    };

    const char* name;
    const char* sourceTitle;
    /// What it needs computed. An aspect makes it a field of a method.
    std::variant<std::monostate, Product, Aspect> need;
    Outcome<QString> (*read)(const Source&);
    /// Of a method's field: which methods have it. Null for all.
    bool (*suits)(Method) = nullptr;

    bool isOfMethod() const { return std::holds_alternative<Aspect>(need); }
    bool isOf(Method method) const { return isOfMethod() && (!suits || suits(method)); }
    QString title() const;
    /// How a text quotes it.
    QString quotation(std::optional<Method> method = {}) const;
};

/// In the order of the menu.
std::span<const Field> fields();
/// What the fields in `text` need.
Needs needsOfText(const QString& text);
/// `text` with each field's value, or with why it has none. Braces around anything else stay as typed.
QString filledText(const QString& text, const Contents& contents, const Analysis& analysis);

} // namespace separatrix::app
