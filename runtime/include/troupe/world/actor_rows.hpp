#pragma once

#include <troupe/world/class_info.hpp>

namespace troupe::detail {

struct Simulation;

/// Where an actor is in its life. Playing is zero, so that the others are quick to scan for.
enum class Stage : std::uint8_t { playing, starting, ending };

/// The columns that every class's table begins with.
struct ActorColumns {
  static constexpr Column<ActorId> id = ColumnIndex{0};
  static constexpr Column<Name> name = ColumnIndex{1};
  static constexpr Column<Vec3> position = ColumnIndex{2};
  static constexpr Column<Quat> rotation = ColumnIndex{3};
  static constexpr Column<Vec3> scale = ColumnIndex{4};
  static constexpr Column<Vec3> velocity = ColumnIndex{5};
  static constexpr Column<float> health = ColumnIndex{6};
  static constexpr Column<float> maxHealth = ColumnIndex{7};  ///< 0 if the actor has no health.
  static constexpr Column<TagSetId> tags = ColumnIndex{8};
  static constexpr Column<ActorId> owner = ColumnIndex{9};
  static constexpr Column<ActorId> instigator = ColumnIndex{10};
  static constexpr Column<Stage> stage = ColumnIndex{11};
  static constexpr Column<Step> firstStep = ColumnIndex{12};  ///< When it begins play.
  static constexpr Column<Step> lastStep = ColumnIndex{13};   ///< When its life span ends; 0 is never.
  static constexpr Column<bool> dead = ColumnIndex{14};
  static constexpr Column<Step> vulnerableFrom = ColumnIndex{15};
  static constexpr Column<bool> placed = ColumnIndex{16};  ///< By a level, so that it takes none of the capacity.
};

/// The column of a class's own field, counting from its first.
constexpr ColumnIndex fieldColumn(std::size_t field) {
  return static_cast<ColumnIndex>(static_cast<std::size_t>(ActorColumns::placed.index) + 1 + field);
}

/// Tells one arrangement of a table's rows from another.
enum class Arrangement : std::uint64_t {};

/// Whether handles can change a world. An enumeration, so that the compiler knows that no field's write changes it.
enum class Access : std::uint8_t { read, write };

/// Leads from a handle back to its world. Only the public classes follow it.
struct WorldLink {
  Simulation* simulation;
  Access access = Access::read;
};

/// The part of a class's table that generated code inlines.
class ActorRows : public Table {
 public:
  ActorRows(std::string name, std::vector<Field> fields, const ClassInfo& info, const WorldLink& world,
            Lexicon& lexicon)
      : Table(std::move(name), std::move(fields), lexicon), info_(&info), world_(&world) {}

  const ClassInfo& info() const { return *info_; }
  const Hooks& hooks() const { return info_->definition().hooks; }
  Simulation& simulation() const { return *world_->simulation; }
  /// True only while hooks or `World::edit` are running.
  bool isWritable() const { return world_->access == Access::write; }

  /// The row of an actor, or `size()` if it is not here. It is quickest for one that is at or a little before `guess`,
  /// where removals would have moved it.
  Row rowOf(ActorId id, Row guess = 0) const;

  /// Writes a field. Throws, and writes nothing, for an enum value or a class that the game does not have.
  void writeChoices(ColumnIndex column, Row row, std::byte* packed);
  /// The same check, for what `tickLocal` has written. It fails the step.
  void checkChoices(ColumnIndex index, Rows rows);

  /// Fails the step for the exception that is being handled, naming the actor and the hook.
  [[noreturn]] void failInHook(Row row, std::string_view hook) const;
  /// Fails the step for the first of these rows in which `tickLocal` has stored a NaN or an infinity, if there is one.
  void requireFinite(Rows rows) const;

  /// To be called whenever rows may have moved.
  void rearranged() { arrangement = Arrangement{static_cast<std::uint64_t>(arrangement) + 1}; }

  Arrangement arrangement{};
  /// False while none of these actors has ever had a parent, which spares their setters a search.
  bool mayBeAttached = false;

 private:
  const ClassInfo* info_;
  const WorldLink* world_;
};

}  // namespace troupe::detail
