#pragma once

// Two real data sets, both from the UCI Machine Learning Repository under the licence CC BY 4.0
// (https://creativecommons.org/licenses/by/4.0/). Two columns of each are kept, with the values that
// scikit-learn ships.

#include <separatrix/geometry.h>

namespace separatrix {

/// 50 Iris versicolor (+1) against 50 Iris virginica (−1); x is petal length and y petal width, in cm.
/// From "Iris", by R. A. Fisher (1936).
std::vector<LabelledPoint> irisPetals();

/// 357 benign (+1) against 212 malignant (−1) breast masses; x is the cell nuclei's mean radius and y their
/// mean texture. From "Breast Cancer Wisconsin (Diagnostic)", by William H. Wolberg, W. Nick Street and
/// Olvi L. Mangasarian (1995).
std::vector<LabelledPoint> breastCancer();

} // namespace separatrix
