// Generated from the definitions. Edit those, not this file.
#include <troupe/premade/classes.hpp>
#include <troupe/premade/blocking_volume.gen.hpp>
#include <troupe/premade/player.gen.hpp>
#include <troupe/premade/player_start.gen.hpp>
#include <troupe/premade/target_point.gen.hpp>
#include <troupe/premade/trigger_box.gen.hpp>
#include <troupe/premade/trigger_capsule.gen.hpp>
#include <troupe/premade/trigger_sphere.gen.hpp>
#include <troupe/premade/volume.gen.hpp>

std::vector<const troupe::ClassInfo*> troupe::premade::classes() {
  return {
      &BlockingVolume::classInfo(),
      &Player::classInfo(),
      &PlayerStart::classInfo(),
      &TargetPoint::classInfo(),
      &TriggerBox::classInfo(),
      &TriggerCapsule::classInfo(),
      &TriggerSphere::classInfo(),
      &Volume::classInfo(),
  };
}
