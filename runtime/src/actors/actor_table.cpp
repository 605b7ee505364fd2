#include "actors/actor_table.hpp"

#include <algorithm>

namespace troupe::detail {
namespace {

/// Those of ActorColumns, in their order, and then the class's own.
std::vector<Field> actorFields(const ClassDefinition& definition) {
  const Type integer(Kind::int64);
  const Type vector(Kind::vec3);
  const Type stage = Type::enumeration({{"playing"}, {"starting"}, {"ending"}});
  std::vector<Field> fields{
      {"id", integer, {}, Section::actor},
      {"name", Type(Kind::name), {}, Section::actor},
      {"position", vector, {}, Section::actor},
      {"rotation", Type(Kind::quat), Quat{}, Section::actor},
      {"scale", vector, Vec3{1, 1, 1}, Section::actor},
      {"velocity", vector, {}, Section::actor},
      {"health", Type(Kind::float32), definition.health, Section::actor},
      {"maxHealth", Type(Kind::float32), definition.health, Section::actor},
      {"tags", Type(Kind::tagSet), Value::List(definition.tags.begin(), definition.tags.end()), Section::actor},
      {"owner", Type::actor(), {}, Section::actor},
      {"instigator", Type::actor(), {}, Section::actor},
      {"life.stage", stage, "starting", Section::runtime},
      {"life.firstStep", integer, {}, Section::runtime},
      {"life.lastStep", integer, {}, Section::runtime},
      {"life.dead", Type(Kind::boolean), {}, Section::runtime},
      {"life.vulnerableFrom", integer, {}, Section::runtime},
      {"life.placed", Type(Kind::boolean), {}, Section::runtime},
  };
  fields.insert(fields.end(), definition.fields.begin(), definition.fields.end());
  return fields;
}

}  // namespace

ActorTable::ActorTable(const Game& game, const Game::Class& actorClass, const WorldLink& world, Lexicon& lexicon)
    : ActorRows(actorClass.name, actorFields(actorClass.info->definition()), *actorClass.info, world, lexicon),
      allowance{.room = definition().capacity},
      className_(lexicon.intern(actorClass.name)),
      index_(static_cast<std::uint32_t>(&actorClass - game.classes().data())),
      components_(definition(), game.layers(), lexicon) {
  for (std::uint32_t index = 0; index < fields().size(); ++index) {
    if (fields()[index].required && fields()[index].section == Section::props) required_.push_back(ColumnIndex{index});
  }
}

Row ActorRows::rowOf(ActorId id, Row guess) const {
  constexpr Row nearby = 32;
  const ActorId* ids = array(ActorColumns::id).data();
  if (size() == 0 || id < ids[0] || id > ids[size() - 1]) return size();
  const Row last = std::min(guess, size() - 1);
  const Row first = last - std::min(last, nearby - 1);
  const Rows among = ids[first] <= id && id <= ids[last] ? Rows{first, last + 1} : Rows{0, size()};
  // Without branches, and with both ways on fetched early: the ids are mostly not in the cache.
  Row row = among.first;
  for (Row count = among.end - among.first; count > 1;) {
    const Row half = count / 2;
    count -= half;
    prefetch(ids + row + count / 2);
    prefetch(ids + row + half + count / 2);
    row += half & -static_cast<Row>(ids[row + half].value <= id.value);
  }
  return ids[row] == id ? row : size();
}

void Location::setTransform(const Transform& value) const {
  if (faultsIn(value.position) != 0) Actor::failNotFinite(*table, row, ActorColumns::position);
  if (faultsIn(value.rotation) != 0) Actor::failNotFinite(*table, row, ActorColumns::rotation);
  if (faultsIn(value.scale) != 0) Actor::failNotFinite(*table, row, ActorColumns::scale);
  set(ActorColumns::position, value.position);
  set(ActorColumns::rotation, value.rotation);
  set(ActorColumns::scale, value.scale);
}

}  // namespace troupe::detail
