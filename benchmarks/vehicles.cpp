// Vehicles that drive in circles, each with room of its own.
#include <troupe/premade/vehicle.gen.hpp>

#include "rerunner.hpp"
#include "suites.hpp"

namespace bench {
namespace {

constexpr int drivenSteps = 60;

std::shared_ptr<Rerunner> trafficOf(int count) {
  troupe::Level level{.actors = {slab({0, -1, 0}, {5000, 1, 5000})}};
  for (int i = 0; i < count; ++i) {
    const auto [row, column] = std::div(i, 32);
    const Vec3 place{static_cast<float>(column) * 60, 0.6F, static_cast<float>(row) * 60};
    level.actors.push_back(
        {.actorClass = "Vehicle", .position = place, .rotation = troupe::Quat::fromYaw(static_cast<float>(i))});
  }
  auto traffic = std::make_shared<Rerunner>(level, 120, [](troupe::Context& ctx) {
    for (troupe::premade::Vehicle vehicle : ctx.ofClass<troupe::premade::Vehicle>()) {
      vehicle.setThrottle(0.5F);
      vehicle.setSteering(0.8F);
      vehicle.setHandbrake(false);
    }
  });
  traffic->play(drivenSteps);
  for (const troupe::Actor vehicle : traffic->world.ofClass<troupe::premade::Vehicle>())
    require(std::abs(length(vehicle.velocity()) - 12.5F) < 0.5F, "a vehicle is not at half of its top speed");
  return traffic;
}

}  // namespace

void registerVehicleBenchmarks() {
  registerRounds("vehicles_100", [traffic = trafficOf(100)] { return traffic->play(drivenSteps); });
  registerRounds("vehicles_1000", [traffic = trafficOf(1000)] { return traffic->play(drivenSteps); });
}

}  // namespace bench
