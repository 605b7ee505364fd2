#include "world/level_loader.hpp"

#include "core/geometry.hpp"
#include "world/level_check.hpp"
#include "world/limits.hpp"

namespace troupe::detail {

CastList LevelLoader::castOf(std::span<const LevelActor> actors, Diagnostics& diagnostics) const {
  return {*game_, actors, actors_->nextId(), livingActorsOf(*actors_), diagnostics};
}

void LevelLoader::load(const Level& level) {
  Diagnostics diagnostics(level.source.get());
  CastList cast = castOf(level.actors, diagnostics);
  checkLevel(level, cast, diagnostics);
  checkUniques(level, cast, diagnostics);
  for (const LevelActor& actor : level.actors) {
    if (actors_->named(actor.name.text)) {
      diagnostics.error(actor.name.origin, "the name {} is in use", inQuotes(actor.name.text));
    }
  }
  const std::vector<Row> rooms = roomsAfter(level, diagnostics);
  diagnostics.throwIfAny();

  makeRoom(level, cast, rooms);
  if (level.assets) mechanics_->colliders.add(*level.assets);
  populate(level, cast, true, diagnostics);
}

void LevelLoader::spawn(const LevelActor& actor) {
  const Level level{.actors = {actor}};
  Diagnostics diagnostics;
  CastList cast = castOf(level.actors, diagnostics);
  checkLevel(level, cast, diagnostics);
  checkUniques(level, cast, diagnostics);
  diagnostics.throwIfAny();
  if (lifecycle_->admits(actors_->tableOf(*cast.classOf(0)->info), actor.name.text))
    populate(level, cast, false, diagnostics);
}

void LevelLoader::setProps(Location actor, const Value& props) {
  Diagnostics diagnostics;
  CastList cast = castOf({}, diagnostics);
  Decoder decoder(actor.table->lexicon(), diagnostics, &cast, Limits::apply);
  decoder.checkSection({props, "props"}, Section::props, actor.table->name(), actor.table->fields());
  if (actor.table->extra().interactable)
    checkButtons({.props = props}, actor.table->definition(), seats_->input.fields(), diagnostics);
  diagnostics.throwIfAny();
  decoder.decodeSection({props, "props"}, Section::props, *actor.table, actor.row);
}

void LevelLoader::unload() {
  hooks_->callGame("onUnloadLevel", &RulesHooks::onUnloadLevel);
  ActorCursor cursor(*actors_, {});
  for (Actor actor = cursor.next(); actor.id(); actor = cursor.next()) {
    if (!seats_->holds(actor)) actor.destroy("levelUnload");
  }
  for (ActorTable& table : actors_->tables()) table.allowance.room = table.definition().capacity;
}

void LevelLoader::checkUniques(const Level& level, const CastList& cast, Diagnostics& diagnostics) const {
  for (std::size_t index = 0; index < level.actors.size() && !diagnostics.full(); ++index) {
    const Game::Class* actorClass = cast.classOf(index);
    if (const Actor first = actorClass != nullptr ? lifecycle_->rivalOf(*actorClass->info) : Actor()) {
      diagnostics.error(level.actors[index].actorClass.origin,
                        "there can be only one {}; destroy {} first, or unload its level",
                        uniqueBaseOf(*actorClass->info)->name(), first.label());
    }
  }
}

/// For each class. The limit is on what all loaded levels ask for together, since that is what a save will hold.
std::vector<Row> LevelLoader::roomsAfter(const Level& level, Diagnostics& diagnostics) const {
  std::vector<Row> rooms;
  for (const ActorTable& table : actors_->tables()) rooms.push_back(table.allowance.room);
  if (!diagnostics.ok() || level.capacities.empty()) return rooms;
  for (const Capacity& given : level.capacities)
    rooms[actors_->tableNamed(given.actorClass.text)->index()] = given.room;
  std::uint64_t total = 0;
  for (const ActorTable& table : actors_->tables())
    total += rooms[table.index()] != table.definition().capacity ? rooms[table.index()] : 0;
  if (total > maxActors) {
    diagnostics.error(level.capacities.back().actorClass.origin,
                      "with those of earlier levels, the capacities add up to more than {}; unload them first",
                      maxActors);
  }
  return rooms;
}

void LevelLoader::makeRoom(const Level& level, const CastList& cast, std::span<const Row> rooms) {
  std::vector<Row> placed(rooms.size());
  for (std::size_t index = 0; index < level.actors.size(); ++index)
    ++placed[cast.classOf(index) - game_->classes().data()];
  // All memory first, since that may run out.
  for (ActorTable& table : actors_->tables()) table.reserveFor(placed[table.index()], rooms[table.index()]);
  for (ActorTable& table : actors_->tables()) table.allowance.room = rooms[table.index()];
}

Location LevelLoader::create(const LevelActor& actor, ActorTable& table, CastList& cast, bool placed) {
  const Start start{.name = actor.name.text,
                    .position = actor.position,
                    .rotation = actor.rotation,
                    .scale = actor.scale,
                    .velocity = actor.velocity,
                    .health = actor.health,
                    .lifeSpan = actor.lifeSpan,
                    .owner = cast.member(actor.owner).id,
                    .instigator = cast.member(actor.instigator).id};
  // What comes from outside begins play in this step, if that is still to come.
  const Location created = lifecycle_->create(table, start, timeline_->nextTick(), placed);
  for (const std::string& tag : actor.tags) created.actor().addTag(tag);
  return created;
}

void LevelLoader::populate(const Level& level, CastList& cast, bool placed, Diagnostics& diagnostics) {
  Lexicon& lexicon = actors_->lexicon();
  Decoder decoder(lexicon, diagnostics, &cast, Limits::apply);
  std::vector<Location> created;
  created.reserve(level.actors.size());
  for (const LevelActor& actor : level.actors) {
    ActorTable& table = actors_->tableOf(*cast.classOf(created.size())->info);
    const Location added = created.emplace_back(create(actor, table, cast, placed));
    decoder.decodeSection({actor.props, "props"}, Section::props, table, added.row);
    if (const ActorId parent = cast.member(actor.attach).id) attachments_->link(added, parent, added.transform());
  }
  for (const std::size_t index : attachmentOrder(level.actors, cast, diagnostics)) {
    const Location child = created[index];
    child.setTransform(carriedBy(actors_->locate(attachments_->parentOf(child.id())).transform(), child.transform()));
  }
  decoder.decodeSection({level.globals, "globals"}, Section::state, (*globals_)[Module::game], 0);
  connect(level, cast, lexicon);
  for (const Location actor : created) lifecycle_->construct(actor);
}

void LevelLoader::connect(const Level& level, CastList& cast, Lexicon& lexicon) {
  std::vector<Signals::Wire> wires;
  wires.reserve(level.connections.size());
  for (const Connection& connection : level.connections) {
    wires.push_back({cast.member(connection.from).id, lexicon.intern(connection.event.text).id(),
                     cast.member(connection.to).id, lexicon.intern(connection.signal.text).id()});
  }
  signals_->connect(wires);
}

}  // namespace troupe::detail
