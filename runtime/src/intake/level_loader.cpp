#include "intake/level_loader.hpp"

#include "actors/limits.hpp"
#include "core/geometry.hpp"
#include "intake/asset_check.hpp"
#include "intake/level_check.hpp"

namespace troupe::detail {

LevelReferences LevelLoader::referencesOf(std::span<const LevelActor> actors, Diagnostics& diagnostics) const {
  return {*game_, actors, actors_->nextId(), livingActorsOf(*actors_), diagnostics};
}

void LevelLoader::load(const Level& level, Name name) {
  add(level);
  hooks_->callGame("onLoadLevel", &RulesHooks::onLoadLevel, name);
}

void LevelLoader::travel(const Level& level, Name name) {
  unload();
  add(level);
  Context& ctx = hooks_->context();
  for (const Seat seat : ctx.seats()) {
    Actor pawn = ctx.pawn(seat);
    if (!pawn) continue;
    const Transform place = ctx.pawnPlace(seat);
    pawn.teleport(place.position, place.rotation);
    pawn.setVelocity({});
    if (pawn.angularVelocity() != Vec3{}) pawn.setAngularVelocity({});
  }
  hooks_->callGame("onLoadLevel", &RulesHooks::onLoadLevel, name);
}

void LevelLoader::add(const Level& level) {
  Diagnostics diagnostics(level.source.get());
  LevelReferences references = referencesOf(level.actors, diagnostics);
  checkLevel(level, references, diagnostics);
  checkUniques(level, references, diagnostics);
  for (const LevelActor& actor : std::span(level.actors).first(references.hasNames() ? level.actors.size() : 0)) {
    if (actors_->named(actor.name.text)) {
      diagnostics.error(actor.name.origin, "the name {} is in use", inQuotes(actor.name.text));
    }
  }
  const std::vector<Row> rooms = roomsAfter(level, diagnostics);
  const std::vector<AssetCollider> colliders = bakeColliders(level, diagnostics);
  diagnostics.throwIfAny();

  makeRoom(level, references, rooms);
  if (level.assets) colliders_->add(colliders);
  populate(level, references, true, diagnostics);
}

void LevelLoader::spawn(const LevelActor& actor) {
  const Level level{.actors = {actor}};
  Diagnostics diagnostics;
  LevelReferences references = referencesOf(level.actors, diagnostics);
  checkLevel(level, references, diagnostics);
  checkUniques(level, references, diagnostics);
  diagnostics.throwIfAny();
  if (lifecycle_->admits(actors_->tableOf(*references.classOf(0)->info), actor.name.text))
    populate(level, references, false, diagnostics);
}

void LevelLoader::setProps(Location actor, const Value& props) {
  Diagnostics diagnostics;
  LevelReferences references = referencesOf({}, diagnostics);
  Decoder decoder(actor.table->lexicon(), diagnostics, &references, Limits::apply);
  decoder.checkSection({props, "props"}, Section::props, actor.table->name(), actor.table->fields());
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

void LevelLoader::checkUniques(const Level& level, const LevelReferences& references, Diagnostics& diagnostics) const {
  for (std::size_t index = 0; index < level.actors.size() && !diagnostics.full(); ++index) {
    const Game::Class* actorClass = references.classOf(index);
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

void LevelLoader::makeRoom(const Level& level, const LevelReferences& references, std::span<const Row> rooms) {
  std::vector<Row> placed(rooms.size());
  for (std::size_t index = 0; index < level.actors.size(); ++index)
    ++placed[references.classOf(index) - game_->classes().data()];
  // All memory first, since that may run out.
  for (ActorTable& table : actors_->tables()) table.reserveFor(placed[table.index()], rooms[table.index()]);
  for (ActorTable& table : actors_->tables()) table.allowance.room = rooms[table.index()];
}

Location LevelLoader::create(const LevelActor& actor, ActorTable& table, LevelReferences& references, bool placed) {
  const Start start{.name = actor.name.text,
                    .position = actor.position,
                    .rotation = actor.rotation,
                    .scale = actor.scale,
                    .velocity = actor.velocity,
                    .health = actor.health,
                    .lifeSpan = actor.lifeSpan,
                    .owner = references.member(actor.owner).id,
                    .instigator = references.member(actor.instigator).id};
  // What comes from outside begins play in this step, if that is still to come.
  const Location created = lifecycle_->create(table, start, timeline_->nextTick(), placed);
  for (const std::string& tag : actor.tags) created.actor().addTag(tag);
  return created;
}

void LevelLoader::populate(const Level& level, LevelReferences& references, bool placed, Diagnostics& diagnostics) {
  Lexicon& lexicon = actors_->lexicon();
  Decoder decoder(lexicon, diagnostics, &references, Limits::apply);
  std::vector<Location> created;
  created.reserve(level.actors.size());
  for (const LevelActor& actor : level.actors) {
    readAheadOf(actor, level.actors);
    ActorTable& table = actors_->tableOf(*references.classOf(created.size())->info);
    const Location added = created.emplace_back(create(actor, table, references, placed));
    decoder.decodeSection({actor.props, "props"}, Section::props, table, added.row);
    if (const ActorId parent = references.member(actor.attach).id) attachments_->link(added, parent, added.transform());
  }
  for (const std::size_t index : attachmentOrder(level.actors, references, diagnostics)) {
    const Location child = created[index];
    child.setTransform(carriedBy(actors_->locate(attachments_->parentOf(child.id())).transform(), child.transform()));
  }
  decoder.decodeSection({level.globals, "globals"}, Section::state, (*globals_)[Module::game], 0);
  connect(level, references, lexicon);
  for (const Location actor : created) lifecycle_->construct(actor);
}

void LevelLoader::connect(const Level& level, LevelReferences& references, Lexicon& lexicon) {
  std::vector<Signals::Wire> wires;
  wires.reserve(level.connections.size());
  for (const Connection& connection : level.connections) {
    wires.push_back({references.member(connection.from).id, lexicon.intern(connection.event.text).id(),
                     references.member(connection.to).id, lexicon.intern(connection.signal.text).id()});
  }
  signals_->connect(wires);
}

}  // namespace troupe::detail
