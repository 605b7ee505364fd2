#include "space/physics_scene.hpp"

namespace troupe::detail {

std::vector<std::pair<Vec3, Vec3>> PhysicsScene::pressingPoints(std::size_t most) const {
  std::vector<std::pair<Vec3, Vec3>> points;
  for (const Records<Contact>* table : {&contacts_.awake, &contacts_.resting}) {
    for (const Contact& contact : *table) {
      if (points.size() + contact.count > most) return points;
      const std::optional<Pose> first = dynamics_.poseOf(contact.first);
      const std::optional<Pose> second = dynamics_.poseOf(contact.second);
      for (const ContactPoint& point : pointsOf(contact)) {
        if (first && second && point.impulse > 0)
          points.emplace_back(first->position + first->rotation * point.place, second->rotation * contact.normal);
      }
    }
  }
  return points;
}

}  // namespace troupe::detail
