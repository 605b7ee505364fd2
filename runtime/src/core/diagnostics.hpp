#pragma once

#include <fmt/format.h>

#include <memory>
#include <set>
#include <string>
#include <troupe/core/error.hpp>
#include <troupe/core/value.hpp>
#include <utility>
#include <vector>

namespace troupe::detail {

/// A file's text in UTF-8, without a byte order mark. An Origin counts bytes of it.
struct Source {
  std::string path;
  std::string text;
};

/// Collects the problems of one input, so that they can be reported together.
class Diagnostics {
 public:
  static constexpr std::size_t maxProblems = 20;

  /// Without a source, problems have no place and values are quoted as JSON.
  explicit Diagnostics(const Source* source = nullptr) : source_(source) {}

  template <class... Args>
  void error(Origin where, fmt::format_string<Args...> format, Args&&... args) {
    ++faults_;
    if (!full()) add(where, fmt::format(format, std::forward<Args>(args)...));
  }

  /// Runs `work`. If `wanted`, its faults are no problems but losses: of data that is left out.
  template <class Work>
  void forgiving(bool wanted, Work work) {
    const bool before = std::exchange(forgives_, wanted);
    work();
    forgives_ = before;
  }
  bool forgives() const { return forgives_; }
  /// Each cause once, at its first place.
  const std::vector<Problem>& losses() const { return losses_; }
  /// How many problems and losses there have been, repeated ones included.
  std::size_t faults() const { return faults_; }

  /// An origin for what came from a part of another file, such as a node of a model. Its problems name both.
  Origin originIn(std::string file, std::string part);

  /// Takes over the problems of another file. One of that file as a whole is put where this one names it.
  void include(const InputError& refusal, Origin namedAt);

  /// The value as it was written, shortened if it is long.
  std::string quote(const Value& value) const;

  bool ok() const { return problems_.empty(); }
  /// Whether further problems are dropped, so that looking for them is pointless.
  bool full() const { return problems_.size() >= maxProblems; }
  const std::vector<Problem>& problems() const { return problems_; }

  /// Throws an InputError with the problems in file order, if there are any.
  void throwIfAny();

 private:
  void add(Origin where, std::string message);
  Problem placed(Origin where, std::string message) const;

  const Source* source_;
  std::vector<std::pair<std::string, std::string>> parts_;  ///< Their origins count down from `Origin::nowhere`.
  std::vector<Problem> problems_;
  std::vector<Problem> losses_;
  std::size_t faults_ = 0;
  bool forgives_ = false;
  std::set<std::pair<std::uint32_t, std::string>> seen_;
};

}  // namespace troupe::detail
