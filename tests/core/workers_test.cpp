#include <gmock/gmock.h>

#include <atomic>
#include <thread>
#include <troupe/core/error.hpp>
#include <troupe/core/workers.hpp>

namespace troupe {
namespace {

void expectEachIndexOnce(const Workers& workers) {
  for (const std::size_t count : {0, 1, 2, 3, 7, 1000}) {
    for (const Workers::Order order : {Workers::Order::forward, Workers::Order::backward}) {
      std::vector<int> calls(count);
      std::vector<std::size_t> byThread(static_cast<std::size_t>(workers.threads()));
      const auto note = [&](std::size_t index, int thread) {
        ++calls[index];
        ++byThread.at(static_cast<std::size_t>(thread));
      };
      workers.forEach(count, note, order);
      EXPECT_THAT(calls, testing::Each(1));
    }
  }
}

TEST(Workers, EachIndexIsTakenOnceByAnyNumberOfThreads) {
  for (const int threads : {1, 2, 3, 8}) {
    const Workers workers(threads);
    for (int round = 0; round < 20; ++round) expectEachIndexOnce(workers);
  }
}

TEST(Workers, AnotherThreadReallyHelps) {
  std::atomic<int> arrived;
  std::vector<std::jthread> lent;
  const Workers workers(2, [&](std::function<void()> job) {
    lent.emplace_back([&arrived, job = std::move(job)] {
      while (arrived < 2) job();  // However long the other thread is held up.
    });
  });
  workers.forEach(2, [&](std::size_t /*index*/, int /*thread*/) {
    for (++arrived; arrived < 2;) std::this_thread::yield();
  });
  EXPECT_EQ(lent.size(), 1);
}

TEST(Workers, NothingWaitsForAJobThatStartsLateEvenAfterTheyAreGone) {
  std::vector<std::function<void()>> jobs;
  expectEachIndexOnce(Workers(3, [&](std::function<void()> job) { jobs.push_back(std::move(job)); }));
  ASSERT_EQ(jobs.size(), 2);
  for (const auto& job : jobs) job();
}

TEST(Workers, TheFailureOfTheLowestIndexIsThrownInAnyOrder) {
  const auto fail = [](std::size_t index, int /*thread*/) {
    if (index % 100 == 17) throw Error(std::to_string(index));
  };
  for (const int threads : {1, 4}) {
    const Workers workers(threads);
    for (const Workers::Order order : {Workers::Order::forward, Workers::Order::backward})
      EXPECT_THAT([&] { workers.forEach(1000, fail, order); }, testing::ThrowsMessage<Error>(testing::StrEq("17")));
    expectEachIndexOnce(workers);
  }
}

TEST(Workers, OneThatFindsThemBusyWorksAlone) {
  const Workers workers(3);
  workers.forEach(6, [&](std::size_t /*index*/, int /*thread*/) { expectEachIndexOnce(workers); });
}

TEST(Workers, AnImpossibleNumberIsRefused) {
  for (const int threads : {-1, 0, 257}) EXPECT_THROW(Workers{threads}, Error);
}

}  // namespace
}  // namespace troupe
