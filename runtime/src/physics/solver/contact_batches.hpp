#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include <functional>
#include "physics/solver/terms.hpp"

namespace troupe::detail {

/// How a step is divided.
struct SubSteps {
  int count;
  float length;
};

/// A body during one solve.
struct alignas(64) SolverBody {
  /// Indices. The first stands for every fixed body. The second takes what is written for a body that does not give
  /// way.
  static constexpr std::uint32_t fixed = 0;
  static constexpr std::uint32_t discard = 1;

  Twist<float> velocity;
  Twist<float> move;
  Mobility<float> mobility;
};

struct Touch;

/// A contact, with the indices of its bodies.
struct ContactLink {
  Touch* touch = nullptr;
  std::uint32_t first = SolverBody::discard;
  std::uint32_t second = SolverBody::fixed;
  bool secondGivesWay = false;
  std::uint32_t colour = 0;  ///< Contacts of one colour share no body that gives way.
};

/// Solves the contacts of a colour several at a time, one in each lane of a vector. The lanes never mix, so every width
/// gives the same bits.
class ContactBatches {
 public:
  /// What else is to be solved in each extra pass.
  using Between = std::function<void()>;

  virtual ~ContactBatches() = default;

  /// The links are in the order of their colours, which is that of every pass.
  virtual void load(std::span<SolverBody> bodies, std::span<const ContactLink> links, SubSteps subSteps) = 0;
  /// Writes the impulses back to the touches.
  virtual void store() = 0;

  /// Applies the impulses of the last sub-step again, as a first guess.
  virtual void warmStart() = 0;
  /// Stops bodies at the ends of their gaps, and softly pushes overlaps out.
  virtual void push() = 0;
  /// Once the bodies have moved: takes the speed of that push away again, and applies friction. An impact's
  /// impulse would throw the bodies apart as the next guess, so that can be forgotten.
  virtual void relax(bool forgetsImpacts) = 0;

  /// The greatest speed that the next sub-step will have to stop.
  virtual float closingSpeed() const = 0;
  /// Stops such speeds in up to so many extra passes, whose impulses are no guess for later sub-steps. Returns how many
  /// it took.
  virtual int absorbImpacts(int passes, const Between& between) = 0;
  /// After the last sub-step: makes the points that have struck rebound, in up to so many passes.
  virtual void bounce(int passes, const Between& between) = 0;
};

/// Metres a second. Less than this is no impact, and does not bounce.
inline constexpr float gentleSpeed = 0.5F;

/// The numbers of lanes that this processor can solve at once, the least first.
std::span<const std::size_t> supportedWidths();

/// For one of those.
std::unique_ptr<ContactBatches> makeContactBatches(std::size_t width);

/// Each is compiled for its own instructions, in a file of its own.
std::unique_ptr<ContactBatches> makeAvx2Batches();
std::unique_ptr<ContactBatches> makeAvx512Batches();

}  // namespace troupe::detail
