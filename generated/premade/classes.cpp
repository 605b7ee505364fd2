// Generated from the definitions. Edit those, not this file.
#include <troupe/premade/classes.hpp>
#include <troupe/premade/ambient_sound.gen.hpp>
#include <troupe/premade/blocking_volume.gen.hpp>
#include <troupe/premade/camera_actor.gen.hpp>
#include <troupe/premade/checkpoint_volume.gen.hpp>
#include <troupe/premade/damage_volume.gen.hpp>
#include <troupe/premade/directional_light.gen.hpp>
#include <troupe/premade/door.gen.hpp>
#include <troupe/premade/interactable.gen.hpp>
#include <troupe/premade/joint.gen.hpp>
#include <troupe/premade/jump_pad.gen.hpp>
#include <troupe/premade/kill_volume.gen.hpp>
#include <troupe/premade/level_settings.gen.hpp>
#include <troupe/premade/mesh_actor.gen.hpp>
#include <troupe/premade/moving_platform.gen.hpp>
#include <troupe/premade/nav_mesh.gen.hpp>
#include <troupe/premade/physics_prop.gen.hpp>
#include <troupe/premade/physics_volume.gen.hpp>
#include <troupe/premade/pickup.gen.hpp>
#include <troupe/premade/player.gen.hpp>
#include <troupe/premade/player_start.gen.hpp>
#include <troupe/premade/point_light.gen.hpp>
#include <troupe/premade/projectile.gen.hpp>
#include <troupe/premade/race.gen.hpp>
#include <troupe/premade/spawner.gen.hpp>
#include <troupe/premade/spot_light.gen.hpp>
#include <troupe/premade/switchable.gen.hpp>
#include <troupe/premade/target_point.gen.hpp>
#include <troupe/premade/trigger_box.gen.hpp>
#include <troupe/premade/trigger_capsule.gen.hpp>
#include <troupe/premade/trigger_sphere.gen.hpp>
#include <troupe/premade/vehicle.gen.hpp>
#include <troupe/premade/volume.gen.hpp>

std::vector<const troupe::ClassInfo*> troupe::premade::classes() {
  return {
      &AmbientSound::classInfo(),
      &BlockingVolume::classInfo(),
      &CameraActor::classInfo(),
      &CheckpointVolume::classInfo(),
      &DamageVolume::classInfo(),
      &DirectionalLight::classInfo(),
      &Door::classInfo(),
      &Interactable::classInfo(),
      &Joint::classInfo(),
      &JumpPad::classInfo(),
      &KillVolume::classInfo(),
      &LevelSettings::classInfo(),
      &MeshActor::classInfo(),
      &MovingPlatform::classInfo(),
      &NavMesh::classInfo(),
      &PhysicsProp::classInfo(),
      &PhysicsVolume::classInfo(),
      &Pickup::classInfo(),
      &Player::classInfo(),
      &PlayerStart::classInfo(),
      &PointLight::classInfo(),
      &Projectile::classInfo(),
      &Race::classInfo(),
      &Spawner::classInfo(),
      &SpotLight::classInfo(),
      &Switchable::classInfo(),
      &TargetPoint::classInfo(),
      &TriggerBox::classInfo(),
      &TriggerCapsule::classInfo(),
      &TriggerSphere::classInfo(),
      &Vehicle::classInfo(),
      &Volume::classInfo(),
  };
}
