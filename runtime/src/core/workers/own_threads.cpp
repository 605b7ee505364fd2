// Workers for a host that has no threads to lend.
#include <condition_variable>
#include <mutex>
#include <thread>
#include <troupe/core/workers.hpp>
#include <vector>

namespace troupe {
namespace {

class OwnThreads {
 public:
  OwnThreads() = default;
  OwnThreads(const OwnThreads&) = delete;
  OwnThreads& operator=(const OwnThreads&) = delete;
  ~OwnThreads() {
    for (std::size_t i = 0; i < threads_.size(); ++i) post(nullptr);
    for (std::thread& thread : threads_) thread.join();
  }

  void startOne() {
    threads_.emplace_back([this] {
      while (const std::function<void()> job = take()) job();
    });
  }

  /// An empty job ends the thread that takes it.
  void post(std::function<void()> job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    posted_.notify_one();
  }

 private:
  std::function<void()> take() {
    std::unique_lock lock(mutex_);
    posted_.wait(lock, [this] { return !jobs_.empty(); });
    std::function<void()> job = std::move(jobs_.back());
    jobs_.pop_back();
    return job;
  }

  std::mutex mutex_;
  std::condition_variable posted_;
  std::vector<std::function<void()>> jobs_;
  std::vector<std::thread> threads_;
};

}  // namespace

Workers::Workers(int threads) : Workers(threads, nullptr) {
  const auto own = std::make_shared<OwnThreads>();
  for (int started = 1; started < threads; ++started) own->startOne();
  launch_ = [own](std::function<void()> job) { own->post(std::move(job)); };
}

}  // namespace troupe
