#include <troupe/world/client.hpp>

#include "world/simulation.hpp"

namespace troupe {
namespace {

template <class T>
detail::LookOverride& changeLook(const Actor& actor, Name component, const T& value) {
  if (detail::faultsIn(value) != 0) throw Error(fmt::format("the look {} was given a NaN or an infinity", component));
  const auto at = detail::Location::of(actor);
  return at.table->simulation().looks.overrideOf(at, component);
}

}  // namespace

void ClientActor::hideLook(Name component, bool hidden) { changeLook(actor_, component, hidden).hidden = hidden; }

void ClientActor::setLookColor(Name component, Color color) { changeLook(actor_, component, color).color = color; }

void ClientActor::setLookTransform(Name component, const Transform& transform) {
  changeLook(actor_, component, transform.position);
  changeLook(actor_, component, transform.rotation);
  changeLook(actor_, component, transform.scale).transform = transform;
}

void ClientActor::setLightIntensity(Name component, float intensity) {
  changeLook(actor_, component, intensity).intensity = intensity;
}

void ClientActor::setLookText(Name component, std::string_view text) {
  detail::requireUtf8(text);
  changeLook(actor_, component, true).text = text;
}

void ClientActor::resetLook(Name component) { changeLook(actor_, component, true) = {}; }

void ClientContext::cue(Name name, Vec3 position) { simulation().context.cue(name, position); }

}  // namespace troupe
