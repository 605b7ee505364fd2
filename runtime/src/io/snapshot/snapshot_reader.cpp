#include <algorithm>

#include "actors/choices.hpp"
#include "actors/refusal.hpp"
#include "core/bytes.hpp"
#include "io/compression.hpp"
#include "io/snapshot/snapshot_format.hpp"
#include "platform/float_mode.hpp"
#include "state/leaves.hpp"
#include "state/soundness.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

/// Fills the state of a new run, and checks all that the code of a step relies on.
class SnapshotReader {
 public:
  SnapshotReader(std::string_view content, const StateView& target) : in_(content, "the snapshot"), target_(&target) {}

  /// Returns the hash that the state should have.
  std::uint64_t fill() {
    if (in_.raw<std::uint64_t>() != target_->state.layout()) refuse("the snapshot is of a game with other definitions");
    const auto hash = in_.raw<std::uint64_t>();
    readNames();
    for (Table* table : target_->state.tables()) readTable(*table);
    readRooms();
    readColliders();
    in_.requireEnd();
    for (const State::Entry& entry : target_->state.entries()) checkColumn(*entry.table, entry.column);
    checkRowCounts();
    checkActors();
    return hash;
  }

 private:
  Name readName() {
    Lexicon& lexicon = target_->state.lexicon();
    const Name name = in_.name();
    in_.require(!name.empty() && (!lexicon.knows(name.id()) || lexicon.text(name.id()) == name.text()),
                "a name is empty, or has another's number");
    return lexicon.intern(name);
  }

  void readNames() {
    for (std::uint64_t more = in_.count(UINT32_MAX); more > 0; --more) readName();
    for (std::uint64_t more = in_.count(UINT32_MAX); more > 0; --more) {
      std::vector<NameId> tags(in_.count(in_.left()));
      for (NameId& tag : tags) tag = readName().id();
      target_->state.lexicon().setOf(tags);
    }
  }

  void readTable(Table& table) {
    std::size_t rowSize = 0;
    for (const Field& field : table.fields()) rowSize += field.section != Section::cosmetic ? field.type.size : 0;
    const auto rows = static_cast<Row>(in_.count(rowSize > 0 ? in_.left() / rowSize : maxSeats));
    table.resize(0);
    table.resize(rows);
    for (std::uint32_t index = 0; index < table.fields().size() && rows > 0; ++index) {
      if (table.fields()[index].section == Section::cosmetic) {
        table.reset(ColumnIndex{index}, {0, rows});
        continue;
      }
      const ColumnArrays& column = table.column(ColumnIndex{index});
      const std::size_t size = std::size_t{rows} * column.width;
      for (std::size_t lane = 0; lane < column.lanes; ++lane)
        in_.take(size).copy(reinterpret_cast<char*>(column.at(0, lane)), size);
    }
  }

  void readRooms() {
    std::uint64_t changed = 0;
    for (ActorTable& table : target_->actors.tables()) {
      table.allowance.room = static_cast<Row>(in_.count(std::max(maxActors, table.definition().capacity)));
      changed += table.allowance.room != table.definition().capacity ? table.allowance.room : 0;
    }
    in_.require(changed <= maxActors, "the capacities are too large");
  }

  template <class Item>
  void readArray(std::vector<Item>& items) {
    items.resize(in_.count(in_.left() / sizeof(Item)));
    for (Item& item : items) item = in_.raw<Item>();
  }

  void readColliders() {
    std::vector<AssetCollider> all;
    for (std::uint64_t more = in_.count(UINT32_MAX); more > 0; --more) {
      Collider collider{static_cast<Collider::Kind>(in_.count(UINT8_MAX)), in_.raw<Vec3>(), in_.raw<Vec3>(),
                        in_.raw<float>(), in_.raw<float>()};
      readArray(collider.vertices);
      readArray(collider.triangles);
      if (const std::string_view fault = faultOf(collider); !fault.empty())
        in_.fail(fmt::format("a collider {}", fault));
      const auto baked = BakedCollider::of(collider);
      for (std::uint64_t assets = in_.count(UINT32_MAX); assets > 0; --assets)
        all.push_back({std::string(readName().text()), baked});
    }
    target_->colliders.add(all);
  }

  void checkColumn(Table& table, ColumnIndex column) {
    const Type& type = table.field(column).type;
    const bool hasChoices = canHoldRows(type) || canHold(type, {Kind::actorClass});
    cell_.resize(type.size + 1);
    for (Row row = 0; row < table.size(); ++row) {
      table.read(column, row, cell_.data());
      const bool isRight = isSound(type, cell_.data(), table.lexicon()) &&
                           (!hasChoices || settleChoices(type, cell_.data(), target_->actors).empty()) &&
                           (type.meaning == nullptr || type.meaning->accept(table, column, row).empty());
      if (!isRight) refuse("the snapshot has a value that {} cannot have", State::Entry{{}, &table, column}.name());
    }
  }

  void checkRowCounts() const {
    Seats& seats = target_->seats;
    const Row seatRows = seats.table.size();
    const auto require = [](const Table& table, Row rows) {
      if (table.size() != rows) refuse("the snapshot has {} rows of {}, and not {}", table.size(), table.name(), rows);
    };
    require(seats.table, std::min(seatRows, static_cast<Row>(target_->game.seatCount())));
    require(seats.input, seatRows);
    for (const Table& table : seats.fields) require(table, seatRows);
    for (const Table& table : target_->globals) require(table, 1);
    require(target_->parts.table, 1);
  }

  void checkActors() const {
    std::vector<ActorId> ids{ActorId{}};
    std::vector<NameId> names;
    for (ActorTable& table : target_->actors.tables()) {
      const auto own = table.array(ActorColumns::id);
      if (!std::ranges::is_sorted(own)) refuse("the snapshot has the actors of {} out of order", table.name());
      ids.insert(ids.end(), own.begin(), own.end());
      for (Location actor{&table, 0}; actor.row < table.size(); ++actor.row) {
        const Name name = actor.get(ActorColumns::name);
        if (!isActorName(name.text())) refuse("the snapshot has an actor whose name is not {}", actorNameRule);
        if (!name.empty() && actor.alive()) names.push_back(name.id());
      }
    }
    std::ranges::sort(ids);
    std::ranges::sort(names);
    if (std::ranges::adjacent_find(ids) != ids.end() || std::ranges::adjacent_find(names) != names.end())
      refuse("the snapshot has two actors with the same id or name");
  }

  ByteReader in_;
  const StateView* target_;
  std::vector<std::byte> cell_;
};

}  // namespace

Snapshot snapshotFromContent(const Game& game, std::string_view content, bool checkHash) {
  const StandardFloatMode floatMode;
  return Internals::filledSnapshot(game, [&](const StateView& target, const Internals::FindFault& findFault) {
    const std::uint64_t hash = SnapshotReader(content, target).fill();
    if (const std::string_view table = findFault(); !table.empty())
      refuse("in the snapshot, {} is out of order, or does not fit the actors", table);
    if (checkHash && target.state.hash() != hash) refuse("the snapshot is damaged: its hash does not match");
  });
}

}  // namespace troupe::detail

namespace troupe {

Snapshot decodeSnapshot(const Game& game, std::string_view bytes) {
  if (!bytes.starts_with(detail::snapshotSignature))
    detail::refuse("the bytes are not an encoded snapshot of this release");
  bytes.remove_prefix(detail::snapshotSignature.size());
  return detail::snapshotFromContent(game, detail::Decompressed(bytes, "the snapshot").bytes());
}

}  // namespace troupe
