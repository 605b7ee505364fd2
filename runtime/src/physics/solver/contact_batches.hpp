#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "physics/solver/terms.hpp"

namespace troupe::detail {

/// The bodies of one solve, by index.
struct SolverBodies {
  /// The first stands for every fixed body. The second takes what is written for a body that does not give way.
  static constexpr std::uint32_t fixed = 0;
  static constexpr std::uint32_t discard = 1;

  std::vector<Twist<float>> velocities;
  std::vector<Twist<float>> moves;
  std::vector<Mobility<float>> mobilities;
};

/// A contact, by its index among the terms and those of its bodies.
struct ContactLink {
  std::uint32_t terms = 0;
  std::uint32_t first = SolverBodies::discard;
  std::uint32_t second = SolverBodies::fixed;
  bool secondGivesWay = false;
  std::uint32_t colour = 0;  ///< Contacts of one colour share no body that gives way.
};

/// Solves the contacts of a colour several at a time, one in each lane of a vector. The lanes never mix, so every width
/// gives the same bits.
class ContactBatches {
 public:
  virtual ~ContactBatches() = default;

  /// The links are in the order of their colours, which is that of every pass. `h` is the length of a sub-step.
  virtual void load(SolverBodies& bodies, std::span<const ContactLink> links,
                    std::span<const ContactTerms<float>> terms, float h) = 0;
  /// Writes the impulses back.
  virtual void store(std::span<ContactTerms<float>> terms) const = 0;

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
  virtual int absorbImpacts(int passes) = 0;
  /// After the last sub-step: makes the points that have struck rebound.
  virtual void bounce() = 0;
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
