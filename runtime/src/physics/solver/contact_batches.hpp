#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "physics/solver/terms.hpp"

namespace troupe::detail {

/// How a step is divided.
struct SubSteps {
  int count;
  float length;
};

/// A body during one solve.
struct alignas(64) SolverBody {
  static constexpr std::uint32_t fixed = 0;  ///< The index of the one that stands for every fixed body.

  Twist<float> velocity;
  Twist<float> move;
  Mobility<float> mobility;
};

struct Touch;

/// A contact, with the indices of its bodies.
struct ContactLink {
  Touch* touch = nullptr;
  std::uint32_t first = SolverBody::fixed;
  std::uint32_t second = SolverBody::fixed;
  bool secondGivesWay = false;
  std::uint32_t colour = 0;  ///< Contacts of one colour share no body that gives way.
};

/// Solves contacts in batches, with one contact in each lane of a vector. The lanes never mix, so every width gives the
/// same bits. A batch has contacts of one colour, and threads may work on different batches of a colour at once.
class ContactBatches {
 public:
  /// Some batches, by their numbers.
  struct Range {
    std::size_t first = 0;
    std::size_t end = 0;
  };

  virtual ~ContactBatches() = default;

  /// Takes links in the order of their colours, and lists the batches of each colour.
  virtual void deal(std::span<SolverBody> bodies, std::span<const ContactLink> links, SubSteps subSteps,
                    std::vector<Range>& colours) = 0;

  // These change no body.
  virtual void load(Range range) = 0;
  /// Writes the impulses back to the touches.
  virtual void store(Range range) = 0;
  /// The greatest speed that the next sub-step will have to stop.
  virtual float closingSpeed(Range range) = 0;
  /// After the last sub-step: finds the speeds with which the points that have struck rebound, and returns the
  /// greatest.
  virtual float findRebounds(Range range) = 0;
  /// The impulses of the passes between these two are no guess for later sub-steps.
  virtual void remember(Range range) = 0;
  virtual void forget(Range range) = 0;

  // These do.
  /// Applies the impulses of the last sub-step again, as a first guess.
  virtual void warmStart(Range range) = 0;
  /// Stops bodies at the ends of their gaps, and softly pushes overlaps out.
  virtual void push(Range range) = 0;
  /// Once the bodies have moved: takes the speed of that push away again, and applies friction. An impact's
  /// impulse would throw the bodies apart as the next guess, so that can be forgotten.
  virtual void relax(Range range, bool forgetsImpacts) = 0;
  /// One pass toward stopping the closing speeds, or toward the rebounds. Each returns the most that a point lacked.
  virtual float absorb(Range range) = 0;
  virtual float rebound(Range range) = 0;
  virtual void applyFriction(Range range) = 0;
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
