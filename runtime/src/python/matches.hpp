#pragma once

#include "python/arrays.hpp"
#include "python/match.hpp"

namespace troupe::detail {

/// Matches of one level, which several threads step at once. One that is over stands still until it is restarted.
class Matches {
 public:
  /// An input of the game, as arrays give it. A button is a bool.
  struct InputForm {
    std::string dtype;
    std::vector<std::size_t> shape;
    std::optional<float> least;
    std::optional<float> most;
  };
  /// By the name of an input: a value for each seat of each match, packed.
  using Inputs = std::map<std::string, std::string>;
  /// For each match, whether it takes part. If it is empty, all do.
  using Mask = std::string;

  /// In each, the first `seats` join in the first step. With 0 for `threads`, there is one for each core.
  Matches(const MatchRules& rules, const std::vector<std::uint64_t>& seeds, int seats,
          const std::vector<std::string>& until, int threads);

  /// There is a seed for each match, also for those that the mask leaves out.
  void restart(const std::vector<std::uint64_t>& seeds, const Mask& mask);
  /// Returns what has failed in this call. Only this thread asks `isStopped`.
  std::vector<std::string> step(std::int64_t count, const Inputs& inputs, const Mask& mask, const IsStopped& isStopped);

  InputForm inputForm(const std::string& name) const;
  Match& at(std::size_t index) { return *slots_.at(index).match; }
  Worlds worlds() const { return worlds_; }

  std::vector<std::string> takeWarnings();
  std::vector<std::string> hashes() const;
  Array steps() const;
  Array areOver() const;
  /// For each, the condition that has ended it, and the error.
  std::vector<std::optional<std::string>> endings() const;
  std::vector<std::optional<std::string>> errors() const;

 private:
  struct alignas(64) Slot {
    std::unique_ptr<Match> match;
    std::optional<std::string> ending;
    std::optional<std::string> error;
    std::vector<std::string> warnings;
    bool hasJustFailed = false;
  };
  using Columns = std::vector<std::pair<std::size_t, std::string_view>>;

  void join(Match& match) const;
  void submitInputs(std::size_t index, const Columns& inputs);
  template <class Get>
  auto each(Get get) const;

  int seats_;
  std::shared_ptr<const Until> until_;
  Workers workers_;
  std::vector<Slot> slots_;
  std::vector<const World*> worlds_;
  Workers::Order order_ = Workers::Order::forward;
};

}  // namespace troupe::detail
