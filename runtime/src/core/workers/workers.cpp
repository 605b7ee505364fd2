#include <troupe/core/error.hpp>
#include <troupe/core/workers.hpp>

#include "core/workers/crew.hpp"

namespace troupe {

Workers::Workers(int threads, Launch launch) : threads_(threads), launch_(std::move(launch)) {
  if (threads < 1 || threads > maxThreads)
    throw Error("the number of threads must be from 1 to " + std::to_string(maxThreads));
  if (threads > 1) crew_ = std::make_shared<detail::Crew>(threads);
}

const Workers& Workers::onlyIf(bool isWorthSharing) const {
  static const Workers alone;
  return isWorthSharing ? *this : alone;
}

void Workers::run(std::size_t count, detail::Task task, Order order) const {
  if (crew_ == nullptr || count < 2 || !crew_->tryToLead()) {
    detail::FirstFailure failure;
    for (std::size_t i = 0; i < count; ++i) failure.attempt(task, order == Order::forward ? i : count - 1 - i, 0);
    return failure.throwIfAny();
  }
  const auto stop = [](detail::Crew* crew) { crew->stopLeading(); };
  const std::unique_ptr<detail::Crew, decltype(stop)> led(crew_.get(), stop);
  for (int thread = 1; thread < threads_; ++thread) {
    try {
      if (crew_->fill(thread)) launch_([crew = crew_, thread] { crew->help(thread); });
    } catch (...) {
      crew_->vacate(thread);
      throw;
    }
  }
  crew_->lead(count, task, order);
}

}  // namespace troupe
