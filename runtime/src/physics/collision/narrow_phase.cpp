#include "physics/collision/narrow_phase.hpp"

#include <BulletCollision/BroadphaseCollision/btCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btCollisionDispatcher.h>
#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>

#include "physics/bullet.hpp"
#include "physics/collision/polyhedron_contacts.hpp"

namespace troupe::detail {
namespace {

/// A body that is sunk deeper than this into a large box does not find the shortest way out.
constexpr float cropMargin = 4;

/// A base of the dispatcher, so that it is constructed before Bullet's. One pair is tested at a time.
struct Configured {
  static btDefaultCollisionConstructionInfo smallPools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 1;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 2;
    return info;
  }

  btDefaultCollisionConfiguration configuration{smallPools()};
};

/// One body of a pair, placed relative to the smaller of the two, where floats are finest.
class Side {
 public:
  Side(const Body& body, const Body& smaller, btCollisionObject& object)
      : Side(body, {body.motion.pose.position - smaller.motion.pose.position, body.motion.pose.rotation},
             2 * outerRadius(smaller.shape) + cropMargin, object) {}

  const btCollisionObjectWrapper* wrapper() const { return &wrapper_; }

 private:
  Side(const Body& body, const Pose& pose, float reach, btCollisionObject& object)
      : part_(cropped({body.shape, pose}, reach)),
        shape_(part_.shape),
        transform_(toBullet(part_.pose)),
        wrapper_(nullptr, shape_.get(), &object, transform_, -1, -1) {
    // Points are stored relative to the object, so they do not depend on the cropping.
    object.setWorldTransform(toBullet(pose));
    object.setCollisionShape(shape_.get());
  }

  PlacedShape part_;
  ConvexShape shape_;
  btTransform transform_;
  btCollisionObjectWrapper wrapper_;
};

/// A disturbed body may have shrunk away from the point.
bool stillHolds(const StoredBody& body, Vec3 point) {
  return !body.disturbed || overlap(Solid{{.radius = contactRange}, {point}}, {body.shape, {}, body.polyhedron});
}

void restore(const Contact& contact, const StoredBody& first, const StoredBody& second,
             btPersistentManifold& manifold) {
  for (const ContactPoint& point : pointsOf(contact)) {
    if (!stillHolds(first, point.onFirst) || !stillHolds(second, point.onSecond)) continue;
    btManifoldPoint restored(toBullet(point.onFirst), toBullet(point.onSecond), toBullet(point.normal), point.distance);
    restored.m_appliedImpulse = point.impulse;
    manifold.addManifoldPoint(restored);
  }
}

void store(const btPersistentManifold& manifold, Contact& contact) {
  contact.count = 0;
  contact.points = {};
  for (int i = 0; i < manifold.getNumContacts(); ++i) {
    const btManifoldPoint& point = manifold.getContactPoint(i);
    contact.points[contact.count++] = {fromBullet(point.m_localPointA), fromBullet(point.m_localPointB),
                                       fromBullet(point.m_normalWorldOnB), point.m_distance1, point.m_appliedImpulse};
  }
}

}  // namespace

/// Hands the same manifold to every algorithm.
class NarrowPhase::Dispatcher : private Configured, public btCollisionDispatcher {
 public:
  Dispatcher() : btCollisionDispatcher(&configuration) {}

  btPersistentManifold& emptyManifold() {
    manifold_.setNumContacts(0);
    return manifold_;
  }

  void collide(const StoredBody& first, const StoredBody& second) {
    const Body& smaller = outerRadius(second.shape) < outerRadius(first.shape) ? second : first;
    const Side a(first, smaller, first_);
    const Side b(second, smaller, second_);
    btManifoldResult result(a.wrapper(), b.wrapper());
    if (first.polyhedron != nullptr || second.polyhedron != nullptr) {
      return collideWithPolyhedron(first.solid(), second.solid(), smaller.motion.pose.position, result);
    }
    result.m_closestPointDistanceThreshold = contactRange;
    btCollisionAlgorithm* algorithm = findAlgorithm(a.wrapper(), b.wrapper(), nullptr, BT_CONTACT_POINT_ALGORITHMS);
    algorithm->processCollision(a.wrapper(), b.wrapper(), info_, &result);
    algorithm->~btCollisionAlgorithm();
    freeCollisionAlgorithm(algorithm);
  }

  btPersistentManifold* getNewManifold(const btCollisionObject*, const btCollisionObject*) override {
    return &manifold_;
  }
  void releaseManifold(btPersistentManifold*) override {}
  bool needsCollision(const btCollisionObject*, const btCollisionObject*) override { return true; }

 private:
  void collideWithPolyhedron(Solid first, Solid second, Vec3 origin, btManifoldResult& result) {
    first.pose.position -= origin;
    second.pose.position -= origin;
    const bool swapped = first.polyhedron != nullptr;
    findPolyhedronContacts(swapped ? second : first, swapped ? first : second, gaps_);
    result.setPersistentManifold(&manifold_);
    result.refreshContactPoints();  // First, or points that have slid away would take the places of new ones.
    for (const Gap& gap : gaps_) {
      const Vec3 onSecond = swapped ? gap.point + gap.normal * gap.distance : gap.point;
      result.addContactPoint(toBullet(swapped ? -gap.normal : gap.normal), toBullet(onSecond), gap.distance);
    }
  }

  std::vector<Gap> gaps_;
  btCollisionObject first_;
  btCollisionObject second_;
  btPersistentManifold manifold_{&first_, &second_, 0, contactRange, BT_LARGE_FLOAT};
  btDispatcherInfo info_;
};

NarrowPhase::NarrowPhase() : dispatcher_(std::make_unique<Dispatcher>()) {}
NarrowPhase::~NarrowPhase() = default;

void NarrowPhase::update(const StoredBody& first, const StoredBody& second, Contact& contact) {
  // A sphere touches in one point. Older ones would be bumps for it to roll over, so only the impulse is kept.
  const bool onePoint = first.shape.kind == ShapeKind::sphere || second.shape.kind == ShapeKind::sphere;
  const float impulse = contact.points[0].impulse;
  btPersistentManifold& manifold = dispatcher_->emptyManifold();
  if (!onePoint) restore(contact, first, second, manifold);
  dispatcher_->collide(first, second);
  store(manifold, contact);
  if (onePoint && contact.count > 0) contact.points[0].impulse = impulse;
}

}  // namespace troupe::detail
