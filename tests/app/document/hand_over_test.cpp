#include "analysis/live_analysis.h"
#include "document/samples.h"

#include <separatrix/threads.h>

#include <QCoreApplication>

#include <gtest/gtest.h>

#include <random>

namespace separatrix::app {
namespace {

// The one-thread core lets ThreadSanitizer run this without false alarms from oneTBB.
TEST(HandOver, ResultsNeverGoBackAndTheLastArrives) {
    limitThreads(1);
    int argc = 0;
    const QCoreApplication application(argc, nullptr);
    std::mt19937 random(5);
    Request request = requestFor(generatedContents({Shape::Clouds, 300}),
                                 {Product::Search, MethodNeed{Method::MeanDistance, Aspect::Score}});
    LiveAnalysis live;
    live.follow([&] { return request; });
    std::uint64_t newest = 0;
    for (int seen = 0; seen < 500;) {
        ++request.seed;
        request.points[0].at.x = static_cast<double>(request.seed % 50);
        // A need that is dropped cancels the job that was working on it.
        if (random() % 4 == 0 && request.needs.erase(Product::Fans) == 0)
            request.needs.insert(Product::Fans);
        live.update();
        const auto choice = random() % 20;
        if (choice == 0) {
            live.abandon();
            newest = request.seed + 1;
        } else if (choice < 10) {
            // The workers get a turn with nothing to order them before the next request.
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        } else {
            QCoreApplication::processEvents();
        }
        const Analysis& shown = *live.latest();
        if (shown.search) {
            ASSERT_GE(shown.request.seed, std::exchange(newest, shown.request.seed));
            ++seen;
            ASSERT_EQ(shown.data.points()[0].at.x, static_cast<double>(shown.request.seed % 50));
        }
    }
    ++request.seed;
    live.schedule();
    while (!live.isSettled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    EXPECT_EQ(live.latest()->request.seed, request.seed);
    EXPECT_EQ(live.latest()->scores[Method::MeanDistance]->count(), 300);
}

} // namespace
} // namespace separatrix::app
