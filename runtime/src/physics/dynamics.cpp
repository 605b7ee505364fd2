#include "physics/dynamics.hpp"

#include <utility>

#include "physics/backstop.hpp"
#include "physics/contacts/contact_finder.hpp"
#include "physics/contacts/impacts.hpp"
#include "physics/limits.hpp"

namespace troupe::detail {

class Dynamics::Pipeline {
 public:
  Pipeline(ContactTables& contacts, Vec3 gravity, float dt, Workers workers, std::size_t width)
      : bodies(gravity, dt),
        resting(contacts.resting),
        ties(bodies, dt),
        dt_(dt),
        workers_(std::move(workers)),
        awake_(&contacts.awake),
        finder_(bodies, contacts.awake, resting, ties, dt, workers_),
        islands_(dt),
        solver_(dt, width, workers_) {}

  void step() {
    changed.clear();
    impacts.clear();
    shoves.clear();
    resting.beginStep(bodies);
    ties.beginStep();
    const std::span<Touch> touches = finder_.find();
    if (!bodies.active().empty()) {
      ties.prepare();
      islands_.build(bodies, touches, ties);
      solver_.solve(bodies, islands_, touches, ties);
      impacts.find(bodies, touches, {awake_->all(), resting.lifted()});
      findShoves(touches);
      moveBodies(touches);
    }
    storeContacts(touches);
    bodies.finishStep(changed);
  }

  template <class Tie>
  TieList<Tie>& listOf() {
    return std::get<TieList<Tie>&>(std::tie(ties.joints, ties.wheels));
  }

  BodyStore bodies;
  RestingContacts resting;
  Ties ties;
  std::vector<BodySlot> changed;
  Impacts impacts;
  std::vector<Shove> shoves;

 private:
  void findShoves(std::span<const Touch> touches) {
    for (const Touch& touch : touches) {
      const StoredBody& body = bodies[touch.first];
      const ActorId character = touch.contact.first.actor;
      if (body.isDynamic() || !bodies[touch.second].isDynamic() || touch.contact.impulse == 0) continue;
      if (!shoves.empty() && shoves.back().character == character) continue;
      const Outcome& outcome = solver_.outcomeOf(touch.first);
      shoves.push_back({character, outcome.move - body.motion.velocity * dt_, outcome.velocity - body.motion.velocity});
    }
  }

  void moveBodies(std::span<const Touch> touches) {
    backstop_.check(solver_, touches);
    for (const BodySlot slot : bodies.active()) {
      if (bodies[slot].isDynamic()) islands_.noteOutcome(slot, bodies[slot], solver_.outcomeOf(slot));
    }
    for (const BodySlot slot : bodies.active()) {
      StoredBody& body = bodies[slot];
      if (!body.isDynamic()) continue;
      Motion& motion = body.motion;
      if (islands_.fallsAsleep(slot)) {
        motion = {.pose = motion.pose, .restSteps = Motion::asleep};
        continue;
      }
      const Quat before = std::exchange(motion.pose, backstop_.endOf(slot)).rotation;
      motion.velocity = backstop_.velocityOf(slot);
      motion.angularVelocity = solver_.outcomeOf(slot).angularVelocity;
      if (body.mobility) continue;
      const Vec3 spin = spinAfterTurn(motion.angularVelocity, body.bulk, before, motion.pose.rotation);
      motion.angularVelocity = limited(spin, maxSpin) * freeOf(body.material.lockRotation);
    }
  }

  void storeContacts(std::span<const Touch> touches) {
    resting.removeLifted();
    if (touches.empty() && awake_->empty()) return;
    awake_->resize(static_cast<Row>(touches.size()));
    Row row = 0;
    for (const Touch& touch : touches) {
      if (islands_.fallsAsleep(touch.first)) {
        resting.add(touch.contact, touch.first, touch.second);
      } else {
        awake_->edit(row++) = touch.contact;
      }
    }
    awake_->resize(row);
  }

  float dt_;
  Workers workers_;
  Records<Contact>* awake_;
  ContactFinder finder_;
  Islands islands_;
  Solver solver_;
  Backstop backstop_{bodies};
};

Dynamics::Dynamics(ContactTables& contacts, Vec3 gravity, float dt, Workers workers, std::size_t width)
    : pipeline_(std::make_unique<Pipeline>(contacts, gravity, dt, std::move(workers),
                                           width != 0 ? width : supportedWidths().back())) {}

Dynamics::~Dynamics() = default;

BodySlot Dynamics::add(const Body& body, std::span<const Piece> pieces, bool disturbed) {
  const BodySlot slot = pipeline_->bodies.add();
  update(slot, body, pieces, disturbed);
  return slot;
}

void Dynamics::update(BodySlot slot, const Body& body, std::span<const Piece> pieces, bool disturbed) {
  pipeline_->bodies.load(slot, body, pieces, disturbed);
}

void Dynamics::remove(BodySlot slot) {
  pipeline_->resting.forget(slot);
  pipeline_->bodies.remove(slot);
}

template <class Tie>
void Dynamics::put(std::optional<TieSlot>& slot, const Tie& tie) {
  if (slot) return pipeline_->listOf<Tie>().update(*slot, withinLimits(tie));
  slot = pipeline_->listOf<Tie>().add(withinLimits(tie));
}

template <class Tie>
void Dynamics::remove(TieSlot slot) {
  pipeline_->listOf<Tie>().remove(slot);
}

template void Dynamics::put(std::optional<TieSlot>& slot, const Joint& tie);
template void Dynamics::put(std::optional<TieSlot>& slot, const Wheel& tie);
template void Dynamics::remove<Joint>(TieSlot slot);
template void Dynamics::remove<Wheel>(TieSlot slot);

bool Dynamics::hasHadJoints() const { return pipeline_->ties.joints.wasEverUsed(); }

void Dynamics::findJointsAt(ActorId actor, std::vector<BodyKey>& keys) const {
  const TieList<Joint>& joints = pipeline_->ties.joints;
  joints.forEachAt(actor, [&](TieSlot slot) { keys.push_back(joints[slot].key); });
}

void Dynamics::restored() { pipeline_->resting.restored(); }
const Body& Dynamics::body(BodySlot slot) const { return pipeline_->bodies[slot]; }

std::optional<Pose> Dynamics::poseOf(BodyKey piece) const {
  const PieceSlot slot = pipeline_->bodies.find(piece);
  return slot != PieceSlot::none ? std::optional(std::as_const(pipeline_->bodies)[slot].pose) : std::nullopt;
}

void Dynamics::step() { pipeline_->step(); }
std::span<const BodySlot> Dynamics::changed() const { return pipeline_->changed; }
std::span<const Impact> Dynamics::impacts() const { return pipeline_->impacts.all(); }
std::span<const Shove> Dynamics::shoves() const { return pipeline_->shoves; }
std::span<const JointOutcome> Dynamics::jointOutcomes() const { return pipeline_->ties.jointOutcomes; }
std::span<const WheelOutcome> Dynamics::wheelOutcomes() const { return pipeline_->ties.wheelOutcomes; }

}  // namespace troupe::detail
