#include "physics/dynamics.hpp"

#include <cstring>

#include "physics/impacts.hpp"
#include "physics/integration.hpp"
#include "physics/islands.hpp"
#include "physics/solver.hpp"

namespace troupe::detail {
namespace {

/// A pair that is only near, and that did not hold anything back, has not met yet.
bool isNearMiss(const Touch& touch) {
  constexpr float touching = 1e-3F;
  const auto apart = [](const ContactPoint& point) { return point.distance > touching; };
  return touch.isNew && touch.contact.impulse == 0 && std::ranges::all_of(pointsOf(touch.contact), apart);
}

bool sameBytes(std::span<const std::byte> a, std::span<const std::byte> b) {
  return a.size() == b.size() && (a.empty() || a.data() == b.data() || std::memcmp(a.data(), b.data(), a.size()) == 0);
}

}  // namespace

class Dynamics::Pipeline {
 public:
  Pipeline(Vec3 gravity, float dt) : gravity_(gravity), dt_(dt), bodies_(dt), islands_(dt), solver_(gravity, dt) {}

  void step(std::span<const Contact> before) {
    changed_.clear();
    impacts_.clear();
    if (isAtRest(before)) return;
    finder_.find(bodies_, before, touches_);
    islands_.build(bodies_, touches_);
    findVelocities();
    std::erase_if(touches_, isNearMiss);
    impacts_.find(bodies_, touches_, before);
    islands_.settle(bodies_);
    moveBodies();
    storeContacts();
    bodies_.finishStep(changed_);
    edited_ = false;
  }

  BodyStore& edit() {
    edited_ = true;
    return bodies_;
  }

  const BodyStore& bodies() const { return bodies_; }
  std::span<const Contact> contacts() const { return contacts_; }
  std::span<const BodySlot> changed() const { return changed_; }
  std::span<const Impact> impacts() const { return impacts_.all(); }

 private:
  /// Whether the step would carry every contact over, and do nothing else.
  bool isAtRest(std::span<const Contact> before) const {
    return !edited_ && bodies_.active().empty() && sameBytes(std::as_bytes(before), std::as_bytes(contacts()));
  }

  void findVelocities() {
    for (const BodySlot slot : bodies_.active()) {
      StoredBody& body = bodies_[slot];
      body.push = body.turn = {};
      if (body.isDynamic() && !islands_.isTouching(slot)) {
        body.motion.velocity += gravity_ * (body.material.gravityScale * dt_);
      }
    }
    solver_.reserve(touches_.size());
    islands_.forEachAwake([&](std::span<Touch* const> island) { solver_.solve(bodies_, island); });
    for (const BodySlot slot : bodies_.active()) {
      if (bodies_[slot].isDynamic()) damp(bodies_[slot], dt_);
    }
  }

  void moveBodies() {
    for (const BodySlot slot : bodies_.active()) {
      if (bodies_[slot].isAwake()) advance(bodies_[slot], bodies_, dt_);
    }
  }

  void storeContacts() {
    contacts_.clear();
    contacts_.reserve(touches_.capacity());
    for (const Touch& touch : touches_) contacts_.push_back(touch.contact);
  }

  Vec3 gravity_;
  float dt_;
  BodyStore bodies_;
  bool edited_ = false;  ///< Since the last step.
  ContactFinder finder_;
  Islands islands_;
  Solver solver_;
  Impacts impacts_;
  std::vector<Touch> touches_;
  std::vector<Contact> contacts_;
  std::vector<BodySlot> changed_;
};

Dynamics::Dynamics(Vec3 gravity, float dt) : gravity_(gravity), dt_(dt) {}
Dynamics::Dynamics(Dynamics&&) noexcept = default;
Dynamics& Dynamics::operator=(Dynamics&&) noexcept = default;
Dynamics::~Dynamics() = default;

BodySlot Dynamics::add(const Body& body, bool disturbed, const Polyhedron* polyhedron) {
  if (!pipeline_) pipeline_ = std::make_unique<Pipeline>(gravity_, dt_);
  return pipeline_->edit().add(body, disturbed, polyhedron);
}

void Dynamics::update(BodySlot slot, const Body& body, bool disturbed, const Polyhedron* polyhedron) {
  pipeline_->edit().update(slot, body, disturbed, polyhedron);
}

void Dynamics::remove(BodySlot slot) { pipeline_->edit().remove(slot); }

const Body& Dynamics::body(BodySlot slot) const { return pipeline_->bodies().given(slot); }

const Polyhedron* Dynamics::polyhedron(BodySlot slot) const { return pipeline_->bodies()[slot].polyhedron; }

void Dynamics::step(std::span<const Contact> before) {
  if (pipeline_) pipeline_->step(before);
}

std::span<const Contact> Dynamics::contacts() const {
  return pipeline_ ? pipeline_->contacts() : std::span<const Contact>();
}

std::span<const BodySlot> Dynamics::changed() const {
  return pipeline_ ? pipeline_->changed() : std::span<const BodySlot>();
}

std::span<const Impact> Dynamics::impacts() const {
  return pipeline_ ? pipeline_->impacts() : std::span<const Impact>();
}

}  // namespace troupe::detail
