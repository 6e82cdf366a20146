// The one list of methods. Each is defined in a file of its own, which ends with its entry.

#include <separatrix/method.h>

#include <algorithm>

namespace separatrix {

MethodInfo firstZeroErrorEntry();
MethodInfo lastZeroErrorEntry();
MethodInfo equalMarginsEntry();
MethodInfo perceptronEntry();
MethodInfo leastSquaresEntry();
MethodInfo maxMarginEntry();
MethodInfo nearestCentroidEntry();
MethodInfo approximationEntry();
MethodInfo meanDistanceEntry();
MethodInfo fewestErrorsEntry();
MethodInfo logisticEntry();
MethodInfo softMarginEntry();
MethodInfo kernelSvmEntry();
MethodInfo neighboursEntry();
MethodInfo ldaEntry();
MethodInfo qdaEntry();
MethodInfo treeEntry();

const MethodInfo& infoOf(Method method) {
    static const std::array entries{firstZeroErrorEntry(),
                                    lastZeroErrorEntry(),
                                    equalMarginsEntry(),
                                    perceptronEntry(),
                                    leastSquaresEntry(),
                                    maxMarginEntry(),
                                    nearestCentroidEntry(),
                                    approximationEntry(),
                                    meanDistanceEntry(),
                                    fewestErrorsEntry(),
                                    logisticEntry(),
                                    softMarginEntry(),
                                    kernelSvmEntry(),
                                    neighboursEntry(),
                                    ldaEntry(),
                                    qdaEntry(),
                                    treeEntry()};
    static_assert(entries.size() == allMethods.size());
    const auto found = std::ranges::find(entries, method, &MethodInfo::id);
    if (found == entries.end())
        throw std::invalid_argument("separatrix: unknown method");
    return *found;
}

std::string_view nameOf(Method method) {
    return infoOf(method).name;
}

std::optional<Method> methodNamed(std::string_view name) {
    const auto found = std::ranges::find(allMethods, name, nameOf);
    return found == allMethods.end() ? std::nullopt : std::optional(*found);
}

} // namespace separatrix
