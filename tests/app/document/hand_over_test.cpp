#include "document/analyser.h"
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
    Analyser analyser;
    std::mt19937 random(5);
    const Contents contents = generatedContents({Shape::Clouds, 300});
    Request request{contents.points, contents.setup, {{Product::Search, Product::Mistakes}}};
    std::uint64_t newest = 0;
    for (int seen = 0; seen < 2000;) {
        ++request.seed;
        request.points[0].at.x = static_cast<double>(request.seed % 50);
        analyser.request(request,
                         random() % 4 == 0 ? Analyser::Priority::Expendable : Analyser::Priority::Normal);
        const auto choice = random() % 20;
        if (choice == 0) {
            analyser.abandon();
            newest = request.seed + 1;
        } else if (choice < 4) {
            analyser.catchUp(std::chrono::milliseconds(1));
        } else if (choice < 10) {
            // The worker gets a turn with nothing to order it before the next request.
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        } else {
            QCoreApplication::processEvents();
        }
        const Analysis& shown = *analyser.latest();
        if (shown.search) {
            ASSERT_GE(shown.request.seed, std::exchange(newest, shown.request.seed));
            ++seen;
            ASSERT_EQ(shown.data.points()[0].at.x, static_cast<double>(shown.request.seed % 50));
        }
    }
    ++request.seed;
    analyser.request(request);
    while (!analyser.isCurrent())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    EXPECT_EQ(analyser.latest()->request.seed, request.seed);
}

} // namespace
} // namespace separatrix::app
