#include "lamp.gen.hpp"
#include "log.hpp"

void Lamp::construct(Context& /*ctx*/) { parlourLog.calls.emplace_back("construct"); }

void Lamp::tick(Context& ctx) {
  parlourLog.calls.emplace_back("tick");
  setPosition(position() + velocity() * ctx.dt());
}

void Lamp::clientTick(Client self, ClientContext& /*ctx*/) {
  parlourLog.calls.emplace_back("clientTick");
  self.setFlickers(self.flickers() + 1);
  self.setLightIntensity("bulb", static_cast<float>(self.flickers()));
}
