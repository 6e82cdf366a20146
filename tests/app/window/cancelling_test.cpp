#include "document/samples.h"
#include "fixture.h"

#include <separatrix/samples.h>

namespace separatrix::app {
namespace {

/// Unless the slow analysis is cancelled, the window does not settle within the driver's patience.
class SlowAnalysis : public Window {
protected:
    /// Adds points that the kernel SVM would take many minutes to fit and refit, and lets that begin.
    void SetUp() override {
        document().present([](Presentation& presentation) {
            presentation.chosen = Method::KernelSvm;
            presentation.layers = {Method::KernelSvm, Overlay::Wobble};
            presentation.parameters.set(Method::KernelSvm, infoOf(Method::KernelSvm).parameters.front().name,
                                        infoOf(Method::KernelSvm).parameters.front().most);
        });
        settle();
        document().edit("Add", [](Draft& draft) {
            std::vector<LabelledPoint> noise = generate({Shape::Clouds, 15'000});
            for (std::size_t i = 0; i < noise.size(); ++i)
                noise[i].label = i % 3 == 0 ? Label::Positive : Label::Negative;
            draft.selection = draft.add(noise);
        });
        waitUntil([&] { return session().analysis.isOverdue(); });
        ASSERT_FALSE(session().analysis.isCurrent(MethodNeed{Method::KernelSvm, Aspect::Boundary}));
    }

    void expectTheTenBugsAnalysed() const {
        EXPECT_TRUE(session().analysis.isSettled());
        EXPECT_EQ(analysis().data.points().size(), 10);
        EXPECT_TRUE(analysis().boundaries[Method::KernelSvm]);
    }
};

TEST_F(SlowAnalysis, IsCancelledByUndo) {
    key(Qt::Key_Z, Qt::ControlModifier);
    expectTheTenBugsAnalysed();
}

TEST_F(SlowAnalysis, IsCancelledByANewEdit) {
    choose("delete");
    expectTheTenBugsAnalysed();
}

} // namespace
} // namespace separatrix::app
