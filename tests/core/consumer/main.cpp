#include <iostream>
#include <separatrix/samples.h>
#include <separatrix/study.h>

int main() {
    separatrix::Study study{separatrix::Dataset(separatrix::tenBugs())};
    if (const auto& widest = study.line(separatrix::Method::MaxMargin))
        std::cout << "margin " << widest->margin << '\n';
    std::cout << "score " << study.meanDistance()->at({40, 70}).score() << '\n';
}
