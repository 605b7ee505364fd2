#include <troupe/world/world.hpp>

#include "platform/float_mode.hpp"
#include "world/simulation.hpp"

namespace troupe {
namespace {

/// The mode is a temporary of the caller's, so it also covers the constructor that is given the result.
auto newSimulation(const Game& game, Role role, const detail::StandardFloatMode& /*mode*/ = {}) {
  return std::make_unique<detail::Simulation>(game, role);
}

}  // namespace

Snapshot::Snapshot() = default;
Snapshot::Snapshot(Snapshot&& other) noexcept = default;
Snapshot& Snapshot::operator=(Snapshot&& other) noexcept = default;
Snapshot::~Snapshot() = default;

World::World(const Game& game, std::uint64_t seed) : World(game, Role::solo, seed) {}

World::World(const Game& game, Role role, std::uint64_t seed) : World(newSimulation(game, role), game.stepRate()) {
  reset(seed);
}

World::World(std::unique_ptr<detail::Simulation> simulation, int stepRate)
    : Queries(*simulation, stepRate), owned_(std::move(simulation)) {}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

void World::reset(std::uint64_t seed) { owned_->reset(seed); }

void World::load(const Level& level) {
  owned_->guarded([&] { owned_->levels.load(level); });
}

void World::setLevelProvider(LevelProvider provider) { owned_->commands.levelProvider = std::move(provider); }

void World::submit(Command command) { owned_->submit(std::move(command)); }
void World::submit(Seat seat, std::string_view packedInput) { owned_->submit(seat, packedInput); }

void World::step() { owned_->step(false); }

void World::rerunStep() { owned_->step(true); }

std::uint64_t World::hash() const { return owned_->state.hash(); }

std::uint64_t World::hashFromScratch() const { return owned_->state.hashFromScratch(); }

Value World::field(const Actor& actor, std::string_view name) const {
  const auto [table, row] = detail::Location::of(actor);
  const auto fields = std::span(table->definition().fields);
  const detail::Field* found = findByName(fields, name);
  if (found == nullptr) {
    throw Error(fmt::format("{} has no field {}{}", table->name(), detail::inQuotes(name),
                            detail::suggestion(name, namesOf(fields))));
  }
  return owned_->actors.encoder().encode(*table, detail::fieldColumn(static_cast<std::size_t>(found - fields.data())),
                                         row);
}

void World::snapshot(Snapshot& into) const {
  if (into.state_ == nullptr) into.state_ = std::make_unique<detail::StateCopy>();
  owned_->copyTo(*into.state_);
}

void World::restore(const Snapshot& from) { owned_->copyFrom(detail::Internals::contentOf(from)); }

void World::rollBack(const Snapshot& to, const std::function<void()>& rerun) {
  owned_->rollBack(detail::Internals::contentOf(to), rerun);
}

void World::edit(const std::function<void(Context&)>& change) {
  owned_->guarded([&] { change(owned_->context); });
}

void World::keepEvents(bool keep) { owned_->events.keeping = keep; }

std::span<const Event> World::events() const {
  if (!owned_->events.keeping) throw Error("this world does not keep its events; call keepEvents(true) first");
  return owned_->events.events();
}

std::span<const Event> World::warnings() const { return owned_->events.warnings(); }

void World::onPhase(std::function<void(Phase)> observer) { owned_->onPhase = std::move(observer); }

}  // namespace troupe
