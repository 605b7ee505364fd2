#include "features/character/characters.hpp"

#include "actors/modifiers.hpp"
#include "features/character/pushing.hpp"
#include "physics/limits.hpp"
#include "space/solids.hpp"

namespace troupe::detail {
namespace {

ShapeSettings capsuleOf(const CharacterBodySettings& character) {
  ShapeSettings shape;
  shape.FilterSettings::operator=(character);
  shape.kind = ShapeKind::capsule;
  shape.collision.constant = Collision::block;
  shape.enabled = character.enabled;
  shape.radius = character.radius;
  shape.height = character.height;
  shape.mass = character.mass;
  return shape;
}

Build buildOf(Location actor, const CharacterColumns& columns) {
  // With a little room, so that a slope of just the greatest angle is walkable.
  const float steepest = limited(actor.get(columns.maxSlopeDegrees), 0, 89) + 0.05F;
  return {withinLimits(primitiveOf(actor, 0).shape), math::cos(math::radians(steepest)),
          limited(actor.get(columns.stepHeight), 0, maxSize), limited(actor.get(columns.snapDistance), 0, maxSize)};
}

Stride strideOf(Location actor, const CharacterColumns& columns) {
  const Vec3 velocity = actor.get(ActorColumns::velocity);
  const bool wasSet = velocity != actor.get(columns.velocity);
  return {actor.get(ActorColumns::position), limited(velocity, maxSpeed),
          wasSet ? velocity != Vec3{} : actor.get(columns.launched)};
}

bool lists(const Touched& touched, ActorId actor) { return std::ranges::find(touched, actor) != touched.end(); }

/// A turn that writes is followed by another.
void keepAwake(Location actor) { actor.table->mark(ActorColumns::velocity, actor.row); }

}  // namespace

Characters::Characters(const Game& game, const Timeline& timeline, Actors& actors, Attachments& attachments,
                       WholeBodies& wholes, SceneIndex& scene, Hits& hits)
    : ComponentFeature(actors, {Phase::movement}),
      gravity_(game.gravity().y),
      dt_(1 / static_cast<float>(game.stepRate())),
      timeline_(&timeline),
      actors_(&actors),
      attachments_(&attachments),
      wholes_(&wholes),
      scene_(&scene),
      hits_(&hits),
      neighbourhood_(scene, attachments) {
  for (const Class& each : classes()) {
    each.table->components().setShape(each.component, capsuleOf(each.columns));
    declareMover(*each.table, Mover::character);
    each.table->motion.walker = each.columns.walker;
  }
}

void Characters::prepare() {
  for (const Class& each : classes()) turns_.add(*each.table);
  scene_->onBlockerChanged = [this](const Bounds& bounds) { turns_.wakeNear(bounds); };
}

void Characters::step(Phase /*phase*/) {
  if (std::ranges::none_of(classes(), [](const Class& each) { return each.table->size() > 0; })) return;
  scene_->catchUp(SceneIndex::Needed::blocking);
  wakeCarriers();
  turns_.run([&](Location actor) { return takeTurn(actor); });
}

/// What a character carries does not block it, so a new or broken link changes its surroundings though nothing moves.
void Characters::wakeCarriers() {
  const Attachments::Parents parents = attachments_->takeChangedParents();
  if (parents.full()) return turns_.wakeAll();
  for (const ActorId parent : parents) turns_.wake(actors_->locate(attachments_->rootOf(parent)));
}

std::optional<Bounds> Characters::takeTurn(Location actor) {
  ++turnsTaken_;
  if (!actor.playing()) return std::nullopt;
  const CharacterColumns& columns = characterOf(actor);
  const Intent intent = intentOf(actor);
  actor.change(columns.jump, false);
  if (!actor.get(columns.enabled)) {
    actor.change(columns.ground, {});
    actor.change(columns.touched, {});
    return std::nullopt;
  }
  if (actor.table->mayBeAttached) attachments_->detach(actor.id());
  move(actor, intent);
  scene_->catchUp(SceneIndex::Needed::blocking);  // This wakes those that it has come to, or left.
  return neighbourhood_.seen();
}

void Characters::move(Location actor, const Intent& intent) {
  const CharacterColumns& columns = characterOf(actor);
  sweeper_.begin(buildOf(actor, columns), neighbourhood_);
  neighbourhood_.begin(actor, sweeper_.capsuleAt(actor.get(ActorColumns::position)));

  Walk walk(sweeper_, strideOf(actor, columns), dt_);
  const Vec3 ridden = columns.isGrounded(actor) ? ride(actor, walk) : Vec3{};
  if (const auto wayOut = neighbourhood_.wayOut(timeline_->now())) {
    walk.jostle(*wayOut);
    keepAwake(actor);  // If this way is blocked, a later step has another.
  }
  const Stride& stride = walk.advance(intent);
  noteBearing(actor, stride, ridden, intent);
  const Vec3 velocity = push(actor, stride);
  if (stride.feet != actor.get(ActorColumns::position)) actor.actor().setPosition(stride.feet);
  actor.change(ActorColumns::velocity, velocity);
  actor.change(columns.position, stride.feet);
  actor.change(columns.velocity, velocity);
  actor.change(columns.launched, stride.launched);
  noteGround(actor, stride);
  noteTouches(actor, stride);
}

Intent Characters::intentOf(Location actor) const {
  const CharacterColumns& columns = characterOf(actor);
  const auto amount = [&](const Setting<float>& setting) { return limited(actor.get(setting), 0, maxSpeed); };
  const Vec3 wish = levelOf(limited(actor.get(columns.wish), 1));
  const MotionModifiers modifiers = modifiersOf(actor);
  return {.velocity = wish * (amount(actor.get(columns.sprint) ? columns.sprintSpeed : columns.walkSpeed) *
                              modifiers.speedScale),
          .acceleration = amount(columns.acceleration),
          .deceleration = amount(columns.deceleration),
          .jumpSpeed = actor.get(columns.jump) ? amount(columns.jumpSpeed) : 0,
          .gravity = gravity_ * limited(actor.get(columns.gravityScale) * gravityFactor(modifiers), -1e3F, 1e3F),
          .drag = modifiers.drag,
          .maxFallSpeed = modifiers.maxFallSpeed};
}

/// Pushes the dynamic bodies that it ran into, and returns the velocity that it has left.
Vec3 Characters::push(Location actor, const Stride& stride) {
  const Vec3 carried = actor.get(characterOf(actor).walker.carried);
  const float mass = materialOf(actor).mass;
  Vec3 velocity = stride.velocity;
  for (const Bump& bump : stride.bumps) {
    if (!bump.obstacle->dynamic || sweeper_.isWalkable(bump.normal)) continue;
    const Location body = wholes_->wholeOf(actors_->locate(bump.obstacle->key.actor));
    const bool isOverhead = bump.normal.y < -0.5F && !stride.ground;
    const Vec3 loss = pushBody(body, -(isOverhead ? bump.normal : normalized(levelOf(bump.normal))),
                               velocity + levelOf(carried), mass);
    velocity -= loss;
    hits_->addImpulse(actor.id(), bump.obstacle->key.actor, length(loss) * mass);
    keepAwake(actor);  // The outcome depends on the body's velocity, of which the scene knows nothing.
  }
  return velocity;
}

void Characters::giveWay(const Shove& shove) {
  const Location actor = actors_->locate(shove.character);
  const CharacterColumns& columns = characterOf(actor);
  const bool isGrounded = columns.isGrounded(actor);
  const Vec3 gain = isGrounded ? levelOf(shove.velocity) : shove.velocity;
  const bool isBraced = isGrounded && dot(actor.get(ActorColumns::velocity), gain) <= 0;
  if (isBraced && length(gain) <= actor.get(columns.deceleration) * dt_) return;

  scene_->catchUp(SceneIndex::Needed::blocking);
  const Vec3 from = actor.get(ActorColumns::position);
  sweeper_.begin(buildOf(actor, columns), neighbourhood_);
  neighbourhood_.begin(actor, sweeper_.capsuleAt(from));
  const Vec3 to = Walk(sweeper_, strideOf(actor, columns), dt_).giveWay(isGrounded ? levelOf(shove.move) : shove.move);

  // This is neither a teleport nor a launch, so its own copies follow.
  actor.actor().setPosition(to);
  actor.set(columns.position, actor.get(columns.position) == from ? to : actor.get(columns.position));
  actor.set(columns.anchor, actor.get(columns.anchor) + inverse(actor.get(columns.groundRotation)) * (to - from));
  for (const Column<Vec3> velocity : {ActorColumns::velocity, columns.velocity})
    actor.set(velocity, limited(actor.get(velocity) + gain, maxSpeed));
}

void Characters::noteTouches(Location actor, const Stride& stride) {
  const Touched before = actor.get(characterOf(actor).touched);
  Touched now;
  const auto touch = [&](const Brush& brush, float speed) {
    // With a dynamic body it has a contact, as any other body does.
    const ActorId other = brush.obstacle->key.actor;
    if (brush.obstacle->dynamic || now.full() || lists(now, other)) return;
    now.push_back(other);
    if (lists(before, other)) return;
    const Location met = actors_->locate(other);
    if (find(met) != nullptr && lists(met.get(characterOf(met).touched), actor.id())) return;
    hits_->add({actor.id(), other, brush.point, brush.normal, speed * materialOf(actor).mass, true,
                brush.obstacle->reportHits});
  };
  for (const Bump& bump : stride.bumps) touch(bump, bump.speed);
  for (const Brush& brush : sweeper_.brushes(stride.feet)) {
    if (brush.distance <= CharacterSweeper::tolerance || lists(before, brush.obstacle->key.actor)) touch(brush, 0);
  }
  std::ranges::sort(now);
  actor.change(characterOf(actor).touched, now);
}

}  // namespace troupe::detail
