#include <troupe/parts/standalone.hpp>

#include "parts/declarations.hpp"
#include "state/decoder.hpp"
#include "state/encoder.hpp"

namespace troupe {
namespace {

[[noreturn]] void failNoAccess(std::string_view function) {
  throw Error(fmt::format("the part needs an ActorAccess that overrides {}", function));
}

/// Without a world, an actor has only its id.
class BareIds : public detail::References {
 public:
  explicit BareIds(detail::Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

  ActorId actor(std::string_view label, Origin origin, std::string_view /*base*/) override {
    const ActorId id = detail::idInLabel(label);
    if (!id) diagnostics_->error(origin, "an actor is written like \"#12\", not {}", detail::inQuotes(label));
    return id;
  }
  std::string_view actorClass(std::string_view name, Origin /*origin*/, std::string_view /*base*/) override {
    return name;
  }

 private:
  detail::Diagnostics* diagnostics_;
};

}  // namespace

bool ActorAccess::alive(ActorId /*actor*/) const { return true; }
Transform ActorAccess::transform(ActorId /*actor*/) const { failNoAccess("transform"); }
void ActorAccess::setTransform(ActorId /*actor*/, const Transform& /*transform*/) { failNoAccess("setTransform"); }
float ActorAccess::health(ActorId /*actor*/) const { failNoAccess("health"); }
float ActorAccess::maxHealth(ActorId /*actor*/) const { failNoAccess("maxHealth"); }
void ActorAccess::setHealth(ActorId /*actor*/, float /*health*/) { failNoAccess("setHealth"); }

namespace detail {

PartStore::PartStore(std::string name, Type type, ActorAccess* actors, int stepRate)
    : host_{actors != nullptr ? actors : &noActors_, static_cast<int>(settingWithin("stepRate", stepRate, 1, 1000))},
      table_("part", {{std::move(name), std::move(type)}}, lexicon_) {
  table_.appendInitial();
}

Value PartStore::snapshot() const { return Encoder(lexicon_).encode(table_, {}, 0); }

void PartStore::restore(const Value& snapshot) {
  Table trial(table_.name(), {table_.field({})}, lexicon_);
  Diagnostics diagnostics;
  BareIds ids(diagnostics);
  Decoder(lexicon_, diagnostics, &ids, Limits::ignore)
      .decode({snapshot, table_.field({}).name}, trial, {}, trial.appendInitial());
  diagnostics.throwIfAny();
  table_.write({}, 0, trial.column({}).at(0));
}

}  // namespace detail
}  // namespace troupe
