#include "physics/ties/ties.hpp"

#include <algorithm>

namespace troupe::detail {

Ties::Pieces Ties::piecesAt(const std::array<BodyKey, 2>& ends) const {
  const auto pieceAt = [&](BodyKey key) {
    const PieceSlot slot = key.actor ? bodies_->find(key) : PieceSlot::none;
    return slot != PieceSlot::none ? &std::as_const(*bodies_)[slot] : nullptr;
  };
  return {pieceAt(ends[0]), pieceAt(ends[1])};
}

std::optional<Ties::Pieces> Ties::piecesOf(const Joint& joint) const {
  const auto [first, second] = piecesAt(joint.ends);
  const bool isWhole = first != nullptr && (second != nullptr ? second->body != first->body : !joint.ends[1].actor);
  return isWhole ? std::optional(Pieces{first, second}) : std::nullopt;
}

void Ties::beginStep() {
  stands_.clear();
  jointRows_.clear();
  wheelRows_.clear();
  jointOutcomes.clear();
  wheelOutcomes.clear();
  const auto wakeIfLoose = [&](const auto& tie) {
    if (!tie.memory.holds) return;
    const auto [first, second] = piecesAt(tie.ends);
    if (first != nullptr && second == nullptr && tie.ends[1].actor) bodies_->wake(first->body);
    if (first == nullptr && second != nullptr) bodies_->wake(second->body);
  };
  joints.beginStep(bodies_->lost(), wakeIfLoose);
  wheels.beginStep(bodies_->lost(), wakeIfLoose);
}

void Ties::reach(BodySlot body) {
  if (!joints.wasEverUsed() && !wheels.wasEverUsed()) return;
  const auto forEachAtBody = [&](const auto& ties, auto visit) {
    ActorId last;
    bodies_->forEachPiece(body, [&](PieceSlot piece) {
      const ActorId actor = std::as_const(*bodies_)[piece].key.actor;
      if (std::exchange(last, actor) != actor) ties.forEachAt(actor, visit);
    });
  };
  // Joints first, since they say which bodies a wheel passes through.
  forEachAtBody(joints, [&](TieSlot slot) { reachJoint(body, slot); });
  forEachAtBody(wheels, [&](TieSlot slot) { reachWheel(body, slot); });
}

void Ties::wakeFrom(BodySlot active, const StoredPiece* piece) {
  if (piece != nullptr && ((*bodies_)[active].disturbed || !(*bodies_)[piece->body].isAwake()))
    bodies_->wake(piece->body);
}

void Ties::reachJoint(BodySlot body, TieSlot slot) {
  const Joint& joint = joints[slot];
  if (!joint.enabled) return;
  const bool isNew = joints.makeDue(slot);
  const std::optional<Pieces> pieces = piecesOf(joint);
  if (!pieces) return;
  const auto [first, second] = *pieces;
  wakeFrom(body, first);
  wakeFrom(body, second);
  if (isNew && second != nullptr && joint.rules.collide == 0) bodies_->keepApart(*first, *second);
}

void Ties::reachWheel(BodySlot body, TieSlot slot) {
  const Wheel& wheel = wheels[slot];
  const StoredPiece* chassis = piecesAt({wheel.ends[0]})[0];
  if (chassis == nullptr) return;
  if (chassis->body != body) return wakeFrom(body, chassis);
  const StoredBody& own = (*bodies_)[body];
  if (!own.isDynamic() || own.family != wheel.key.actor || !wheels.makeDue(slot)) return;
  const std::optional<Footing> footing = findFooting(wheel.rules, *chassis, *bodies_);
  if (!footing) return wheelOutcomes.push_back(outcomeInTheAir(wheel, dt_));
  wakeFrom(body, footing->ground);
  stands_.push_back({{wheel.key.shape, wheel.key.actor}, &wheel, body, *footing});
}

void Ties::prepare() {
  const auto isDynamic = [&](const StoredPiece* piece) {
    return piece != nullptr && (*bodies_)[piece->body].isDynamic();
  };
  const std::span<const TieSlot> due = joints.sortDue();
  jointRows_.reserve(std::bit_ceil(due.size()));
  jointOutcomes.reserve(jointRows_.capacity());
  for (const TieSlot slot : due) {
    const Joint& joint = joints[slot];
    const std::optional<Pieces> pieces = piecesOf(joint);
    if (pieces && std::ranges::any_of(*pieces, isDynamic)) {
      jointRows_.emplace_back(joint, *bodies_, *pieces);
    } else {
      jointOutcomes.push_back({joint.key, {.angle = joint.memory.angle, .distance = joint.memory.distance}});
    }
  }
  const std::size_t room = std::bit_ceil(stands_.size() + wheelOutcomes.size());
  stands_.reserve(room);
  wheelRows_.reserve(room);
  wheelOutcomes.reserve(room);
  // The wheels of one body have to wait for each other, so those of others come between them.
  std::ranges::sort(stands_, {}, &Stand::rank);
  for (const auto& [rank, wheel, body, footing] : stands_) wheelRows_.emplace_back(*wheel, *bodies_, body, footing);
}

}  // namespace troupe::detail
