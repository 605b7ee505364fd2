#include "io/earlier_names.hpp"
#include "io/save/save_seats.hpp"
#include "io/script/expectations.hpp"
#include "io/script/expected_values.hpp"
#include "parts/stacks.hpp"
#include "state/encoder.hpp"
#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

constexpr float usualReach = 0.01F;  // In metres, degrees, metres a second or whole bars.

/// Compares one expectation with the world.
class Inspection {
 public:
  Inspection(const StateView& world, const Expectation& expectation, std::vector<std::string>& failures)
      : world_(&world), expectation_(&expectation), failures_(&failures), encoder_(world.actors.encoder()) {}

  void run(const EventCounts& counts) {
    if (const Value* kind = given("event")) {
      const std::string of = given("actor") != nullptr ? " of " + *given("actor")->asText() : "";
      const std::string what = fmt::format("the count of {}{}", *kind->asText(), of);
      const std::optional<std::int64_t> count = counts.of(*expectation_);
      const Value expected = given("count") != nullptr ? *given("count") : Value::map({{"min", 1}});
      count ? compare(what, *count, &expected)
            : fail(what, wishText(expected), "the save lacks that count; make it again with this script");
    } else if (const Value* label = given("actor")) {
      inspectActor(*label->asText());
    } else if (const Value* seat = given("seat")) {
      inspectSeat({static_cast<int>(*seat->toInteger())});
    } else {
      compareFields("globals", world_->globals[Module::game], 0, given("globals"));
      compareFields("parts", world_->parts.table, 0, given("parts"));
    }
  }

 private:
  const Value* given(std::string_view key) const { return expectation_->command.find(key); }
  float within(float otherwise) const { return given("within") != nullptr ? *given("within")->toFloat() : otherwise; }

  void fail(std::string_view what, std::string_view expected, std::string_view found) {
    failures_->push_back(fmt::format("{}{}step {}: expected {} to {}, but {}", expectation_->place,
                                     expectation_->place.empty() ? "" : ": ", expectation_->step.value, what, expected,
                                     found));
  }

  void compare(std::string_view what, const Value& found, const Value* expected, float slack = 0) {
    if (expected != nullptr && !fulfils(found, *expected, within(slack)))
      fail(what, wishText(*expected), "found " + toJson(found));
  }

  void compareField(std::string_view what, const Table& table, ColumnIndex column, Row row, const Value* expected) {
    if (expected == nullptr) return;
    const Value today = withTodaysNames(*expected, table.field(column).type, world_->game);
    compare(what, encoder_.encode(table, column, row), &today);
  }

  void compareFields(std::string_view owner, const Table& table, Row row, const Value* expected) {
    if (expected == nullptr) return;
    for (const Value::Member& member : *expected->asMap()) {
      const std::string what = fmt::format("{}.{}", owner, member.key);
      const Field* field = findByName(table.fields(), member.key);
      if (field == nullptr) {
        fail(what, "be " + toJson(member.value),
             "there is no such field" + didYouMean(member.key, namesOf(table.fields())));
      } else if (field->section == Section::cosmetic) {
        fail(what, "be " + toJson(member.value), "it is cosmetic, and cannot be checked");
      } else {
        compareField(what, table, static_cast<ColumnIndex>(field - table.fields().data()), row, &member.value);
      }
    }
  }

  /// Three plain numbers are a point, with a ball around it.
  void comparePosition(const std::string& label, Vec3 found, const Value& expected) {
    Diagnostics unused;
    const std::optional<Vec3> point = ValueReader(unused).vec3({expected, "position"});
    if (!point) return compare(label + ".position", found, &expected, usualReach);
    if (distance(found, *point) > within(usualReach))
      fail(label, fmt::format("be within {} m of {}", within(usualReach), toJson(*point)),
           "found it at " + toJson(found));
  }

  /// A bar that is not there is null.
  void compareBars(const std::string& owner, const HudBars& bars) {
    for (const Value::Member& expected : membersIn(*given("bars"))) {
      const auto* bar = std::ranges::find(bars, Name(expected.key), &HudBar::name);
      compare(fmt::format("{}.bars.{}", owner, expected.key), bar != bars.end() ? Value(bar->fraction) : Value(),
              &expected.value, usualReach);
    }
  }

  void inspectActor(const std::string& label) {
    const Location actor = world_->actors.labelled(label);
    const bool wanted = given("exists") == nullptr || *given("exists")->asBool();
    if (wanted != static_cast<bool>(actor))
      return fail(label, wanted ? "exist" : "be gone", wanted ? "it does not" : "it exists");
    if (!actor) return;
    if (const Value* position = given("position")) comparePosition(label, actor.get(ActorColumns::position), *position);
    compare(label + ".velocity", actor.get(ActorColumns::velocity), given("velocity"), usualReach);
    if (const Value* yaw = given("yaw"))
      compare(label + ".yaw", angleNear(yawOf(actor.get(ActorColumns::rotation)), *yaw), yaw, usualReach);
    compare(label + ".health", actor.actor().maxHealth() > 0 ? Value(actor.actor().health()) : Value(),
            given("health"));
    compareFields(label, *actor.table, actor.row, given("fields"));
  }

  /// Like any mapping it is compared by the keys that are expected, except that an empty one expects no items at all.
  void compareInventory(const std::string& owner, Seat seat, const Value& expected) {
    const PartSite inventory = world_->parts.inventory();
    const Stacks stacks(inventory, seat);
    const Value found = inventoryValue(*world_, seat);
    const auto holds = [&](const Value::Member& item) {
      return fulfils(stacks.count(itemToday(inventory, item.key)), item.value, 0);
    };
    if (expected.asMap()->empty() ? found != expected : !std::ranges::all_of(*expected.asMap(), holds))
      fail(owner + ".inventory", "be " + toJson(expected), "found " + toJson(found));
  }

  void inspectSeat(Seat seat) {
    const std::string owner = fmt::format("seat {}", seat.index);
    Seats& seats = world_->seats;
    if (!seats.hasJoined(seat)) return fail(owner, "have joined", "it has not");
    const Row row = seats.rowOf(seat);
    const auto compareText = [&](const std::string& key, const HudText& text) {
      compare(owner + "." + key, text.view().empty() ? Value() : Value(text.view()), given(key));
    };
    compareField(owner + ".pawn", seats.table, SeatColumns::pawn, row, given("pawn"));
    compareText("prompt", seats.table.get(SeatColumns::prompt, row));
    compareText("message", seats.message(row, world_->timeline.now()));
    compareText("text", seats.table.get(SeatColumns::text, row));
    if (given("bars") != nullptr) compareBars(owner, seats.table.get(SeatColumns::bars, row));
    if (const Value* items = given("inventory")) compareInventory(owner, seat, *items);
    compareFields(owner, seats.fields[Module::game], row, given("fields"));
  }

  const StateView* world_;
  const Expectation* expectation_;
  std::vector<std::string>* failures_;
  Encoder encoder_;
};

}  // namespace

std::string nearestActorIn(const World& world, std::string_view label) {
  std::vector<std::string_view> names;
  for (const Actor actor : world.all()) names.push_back(actor.name().text());
  return didYouMean(label, names);
}

ExpectationChecker::ExpectationChecker(World& world, std::span<const Expectation> expectations, const Save* save)
    : world_(&world), expectations_(expectations), counts_(expectations, save) {
  for (const Expectation& expectation : expectations) {
    if (const Value* actor = expectation.command.find("actor")) unseen_.emplace(*actor->asText(), expectation.step);
  }
  if (counts_.areExpected()) countEvents();
}

void ExpectationChecker::countEvents() {
  world_->keepEvents(true);
  isCounting_ = true;
}

std::vector<std::string> ExpectationChecker::check() {
  const Step now = world_->now();
  if (!start_) start_ = now;
  std::erase_if(unseen_, [&](const auto& entry) { return Internals::of(*world_).actors.labelled(entry.first); });
  if (isCounting_) counts_.add(world_->events());

  std::vector<std::string> failures;
  if (now == *start_) return failures;
  for (const Expectation& due : std::ranges::equal_range(expectations_, now, {}, &Expectation::step)) {
    if (const Value* event = due.command.find("event"); event != nullptr && !counts_.areWhole()) {
      partialCounts_.push_back(fmt::format("step {}: the save has no count of {}, so it was counted from step {} on",
                                           now.value, *event->asText(), start_->value + 1));
    }
    const std::size_t before = failures.size();
    Inspection(Internals::of(*world_), due, failures).run(counts_);
    ++checked_;
    failed_ += failures.size() > before ? 1 : 0;
  }
  return failures;
}

std::vector<std::string> ExpectationChecker::doubts() const {
  std::vector<std::string> lines = partialCounts_;
  for (const auto& [label, step] : unseen_) {
    if (start_ != Step{} || step > world_->now()) continue;
    lines.push_back(fmt::format("step {}: no step ended with an actor {} to expect something of{}", step.value,
                                inQuotes(label), nearestActorIn(*world_, label)));
  }
  return lines;
}

}  // namespace troupe::detail
