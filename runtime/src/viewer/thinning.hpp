#pragma once

#include <map>
#include <troupe/world/world.hpp>

namespace troupe::detail {

/// What a page leaves out of a run: first steps, down to four a second; then unnamed actors of crowded classes; and
/// then more steps.
class Thinning {
 public:
  /// A browser draws no more than this smoothly.
  static constexpr std::size_t maxActors = 30'000;

  explicit Thinning(int stepRate) : smoothStride_(std::max(stepRate / 4, 1)) {}

  /// One step in this many is kept.
  std::int64_t stride() const { return stride_; }

  /// Learns which classes are crowded, for the next try.
  void count(const World& world);
  bool dropsActors() const { return oneIn_ > 1; }
  /// The frame without the actors that are left out. It lasts until the next call.
  const Frame& apply(const Frame& frame);

  /// These make a run smaller by about the factor. The first returns false if no class is crowded any more.
  bool thinCrowds(double factor);
  void thin(double factor);

  /// A sentence for the user; empty if nothing is left out.
  std::string text() const;

 private:
  bool keeps(const FrameActor& actor) const;

  std::int64_t smoothStride_;
  std::int64_t stride_ = 1;
  std::uint64_t oneIn_ = 1;
  std::map<std::string, std::size_t> peaks_;  ///< By class.
  std::vector<std::string> crowds_;
  Frame thinned_;
};

}  // namespace troupe::detail
