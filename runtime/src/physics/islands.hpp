#pragma once

#include "physics/contacts/touch.hpp"
#include "physics/ties/ties.hpp"

namespace troupe::detail {

/// The groups of bodies that give way to each other, by contacts, joints or wheels. Each sleeps as one.
class Islands {
 public:
  /// Metres. A few bodies that are thinner make a stack that needs more care.
  static constexpr float thin = 0.15F;

  explicit Islands(float dt);

  void build(const BodyStore& bodies, std::span<const Touch> touches, Ties& ties);

  /// The greatest mass in a body's island, over the least. Many bodies on one count as a heavy one, and so do all that
  /// have joints.
  float massRatio(BodySlot slot) const {
    const Node& root = node(node(slot).parent);
    return std::max(std::max(root.heaviest, root.jointedMass) / root.lightest, root.crowding);
  }

  /// That of the thinnest body in its island, if several are thin. Otherwise it is `thin`.
  float thickness(BodySlot slot) const {
    const Node& root = node(node(slot).parent);
    return root.thinBodies > 3 ? root.thinnest : thin;
  }

  /// Counts for how long a dynamic body has been nearly still.
  void noteOutcome(BodySlot slot, StoredBody& body, const Outcome& outcome);
  /// Once all outcomes are noted, whether the bodies of an island have all been so for long enough.
  bool fallsAsleep(BodySlot slot) const { return !node(node(slot).parent).restless; }

 private:
  struct Node {
    BodySlot parent;  ///< Once they are built, the root.
    bool touching = false;
    int joints = 0;
    float longestArm = 0;
    bool piled = false;  ///< Whether it touches another body that gives way.
    float borne = 0;     ///< The masses of those, together.
    float crowding = 0;  ///< This and the rest are of a root.
    bool restless = false;
    float lightest = 0;
    float heaviest = 0;
    float jointedMass = 0;
    float thinnest = 0;
    int thinBodies = 0;
  };

  Node& node(BodySlot slot) { return nodes_[indexOf(slot)]; }
  const Node& node(BodySlot slot) const { return nodes_[indexOf(slot)]; }
  BodySlot rootOf(BodySlot slot);
  void unite(BodySlot one, BodySlot another);
  void addTies(const BodyStore& bodies, Ties& ties);
  void addJoint(BodySlot slot, const StoredBody& body, const JointRows& joint, std::size_t side);

  float dt_;
  std::int32_t stepsToSleep_;
  std::vector<Node> nodes_;  ///< By slot. Only those of this step's active and touching bodies mean anything.
};

}  // namespace troupe::detail
