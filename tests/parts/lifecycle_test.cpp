#include <map>
#include <troupe/io/json.hpp>

#include "parts/random_calls.hpp"
#include "support/heap.hpp"
#include "support/property.hpp"

// What holds for every part, whatever it has been through.
namespace troupe::test {
namespace {

using Rolls = std::vector<std::uint64_t>;

std::uint64_t anyRoll() { return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()); }

Rolls anyRolls() {
  return *rc::gen::container<Rolls>(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
}

/// A part of any kind.
class Subject {
 public:
  virtual ~Subject() = default;

  virtual Bench& bench() = 0;
  virtual Value snapshot() const = 0;
  virtual void restore(const Value& snapshot) = 0;
  virtual void reset() = 0;
  /// A step or a call, whose first callback may make another call. Now and then an actor is destroyed.
  virtual void act(Dice dice) = 0;
  /// Adds what the part's queries return to the log.
  virtual void read() = 0;

  /// Returns all that was heard and could be read on the way.
  std::string play(const Rolls& rolls) {
    for (const std::uint64_t roll : rolls) {
      act({roll});
      read();
    }
    return bench().heard();
  }
};

template <class P>
struct SubjectOf final : Subject {
  Bench& bench() override { return part; }
  Value snapshot() const override { return part.snapshot(); }
  void restore(const Value& snapshot) override { part.restore(snapshot); }
  void reset() override { part.reset(); }
  void read() override { Calls<P>::read(part); }
  void act(Dice dice) override {
    if (dice.below(100) == 99) part.actors[dice.actor()].alive = false;
    if (dice.below(3) == 2) part.on("", [this, &dice] { Calls<P>::make(part, dice); });
    dice.below(3) == 0 ? part.step() : Calls<P>::make(part, dice);
    part.on("", {});
  }

  Rig<P> part{Calls<P>::settings()};
};

struct PartKind {
  std::string_view name;
  std::unique_ptr<Subject> (*make)();
  friend void PrintTo(const PartKind& kind, std::ostream* out) { *out << kind.name; }
};

template <class... P>
std::vector<PartKind> kindsOf() {
  return {{P::type, []() -> std::unique_ptr<Subject> { return std::make_unique<SubjectOf<P>>(); }}...};
}

/// A value in a snapshot, and the nearest key above it.
struct Node {
  Value* value;
  std::string key;
};

void gatherNodes(Value& value, const std::string& key, std::vector<Node>& nodes) {
  nodes.push_back({&value, key});
  if (Value::List* items = value.asList()) {
    for (Value& item : *items) gatherNodes(item, key, nodes);
  } else if (Value::Map* members = value.asMap()) {
    for (Value::Member& member : *members) gatherNodes(member.value, member.key, nodes);
  }
}

Node anyNode(Value& snapshot, std::string_view name, Dice& dice) {
  std::vector<Node> nodes;
  gatherNodes(snapshot, std::string(name), nodes);
  return nodes[static_cast<std::size_t>(dice.below(static_cast<int>(nodes.size())))];
}

/// Changes a value to another of its kind, which may or may not make sense.
void distort(Value& value, Dice& dice) {
  if (Value::List* items = value.asList(); items != nullptr && !items->empty()) {
    dice.flip() ? items->push_back(Value(items->front())) : items->pop_back();
  } else if (Value::Map* members = value.asMap(); members != nullptr && !members->empty()) {
    members->erase(members->begin() + dice.below(static_cast<int>(members->size())));
  } else if (value.asBool() != nullptr) {
    value = !*value.asBool();
  } else if (value.toFloat()) {
    value = dice.oneOf(std::array<std::int64_t, 8>{-1, 0, 1, 2, 7, INT32_MAX, INT64_MAX, INT64_MIN});
  } else {
    value = dice.oneOf(std::array<Value, 8>{nullptr, "#2", "#9", "fighting", "leaving", "active", "rotation", "fade"});
  }
}

/// The message with which a snapshot is refused; empty if it is taken.
std::string refusalOf(Subject& subject, const Value& snapshot) {
  try {
    subject.restore(fromJson(toJson(snapshot)));
    return {};
  } catch (const InputError& error) {
    return error.what();
  }
}

class Lifecycle : public testing::TestWithParam<PartKind> {
 protected:
  static std::unique_ptr<Subject> fresh() { return GetParam().make(); }
  static std::unique_ptr<Subject> used() {
    auto subject = fresh();
    subject->play(anyRolls());
    return subject;
  }
};

TEST_P(Lifecycle, ASnapshotInJsonRestoredIntoAFreshOrAUsedPartContinuesIdentically) {
  forAll(100, [] {
    const auto original = used();
    const auto copy = anyRoll() % 2 == 0 ? fresh() : used();
    copy->bench() = original->bench();
    copy->restore(fromJson(toJson(original->snapshot())));
    RC_ASSERT(copy->bench().heard().empty());
    for (const std::uint64_t roll : anyRolls()) {
      RC_ASSERT(toJson(copy->snapshot()) == toJson(original->snapshot()));
      RC_ASSERT(copy->play({roll}) == original->play({roll}));
    }
    RC_ASSERT(copy->bench().actors.states == original->bench().actors.states);
  });
}

TEST_P(Lifecycle, ResetCallsNoCallbackAndLeavesAFreshPartButForTheValuesOfLanes) {
  forAll(50, [] {
    const auto subject = used();
    Value expected = fresh()->snapshot();
    if (GetParam().name == Tweens::type) expected["lanes"] = subject->snapshot()["lanes"];
    subject->reset();
    RC_ASSERT(subject->bench().heard().empty());
    RC_ASSERT(toJson(subject->snapshot()) == toJson(expected));
  });
}

TEST_P(Lifecycle, AnUnknownKeyOrAValueOfTheWrongKindIsRefusedByNameAndChangesNothing) {
  forAll(100, [] {
    const auto subject = used();
    const Value before = subject->snapshot();
    Value corrupt = used()->snapshot();
    Dice dice{anyRoll()};
    Node node = anyNode(corrupt, GetParam().name, dice);
    if (node.value->asMap() != nullptr && dice.flip()) {
      node.key = "stray";
      (*node.value)[node.key] = 1;
    } else {
      *node.value = node.value->asBool() != nullptr ? Value(1) : Value(true);
    }
    RC_ASSERT(refusalOf(*subject, corrupt).find(node.key) != std::string::npos);
    RC_ASSERT(subject->snapshot() == before);
    RC_ASSERT(subject->bench().heard().empty());
  });
}

TEST_P(Lifecycle, ADistortedSnapshotIsRefusedAndChangesNothingOrElseGivesASoundPart) {
  forAll(300, [] {
    const auto subject = used();
    const Value before = subject->snapshot();
    Value distorted = before;
    Dice dice{anyRoll()};
    distort(*anyNode(distorted, {}, dice).value, dice);
    if (!refusalOf(*subject, distorted).empty()) RC_ASSERT(subject->snapshot() == before);
    try {
      subject->play(anyRolls());
    } catch (const Error& error) {  // What the snapshot has added takes up room.
      RC_ASSERT(std::string_view(error.what()).find("no more room") != std::string::npos);
    }
    RC_ASSERT(refusalOf(*fresh(), subject->snapshot()).empty());
  });
}

TEST_P(Lifecycle, NoValidCallAllocates) {
  if (!heapIsObserved()) GTEST_SKIP();
  forAll(100, [] {
    const auto subject = fresh();
    const Rolls rolls = anyRolls();
    subject->bench().reserveLog(100'000);
    const std::size_t before = allocationCount();
    for (const std::uint64_t roll : rolls) {
      subject->act({roll});
      subject->read();
    }
    subject->reset();
    const std::size_t allocations = allocationCount() - before;
    RC_ASSERT(allocations == 0U);
  });
}

INSTANTIATE_TEST_SUITE_P(
    Parts, Lifecycle,
    testing::ValuesIn(kindsOf<Timers, Tweens, Triggers, Damage, Inventory, Abilities, Quests, Waves, Turns>()));

TEST(Inventory, AnUndeclaredItemAllocatesOnlyWhenItIsFirstUsed) {
  if (!heapIsObserved()) GTEST_SKIP();
  Standalone<Inventory> bags({});
  bags.add(Seat{0}, "yam");
  bags.clear(Seat{0});
  const std::size_t before = allocationCount();
  bags.add(Seat{1}, "yam");
  EXPECT_EQ(allocationCount(), before);
}

// The calls' own tests show that what is reported is what was asked for.
TEST(Inventory, NothingIsEverGainedOrLostButWhatIsReported) {
  forAll(200, [] {
    SubjectOf<Inventory> subject;
    std::map<std::string, std::array<int, 2>> reported;
    for (const std::uint64_t roll : anyRolls()) {
      subject.act({roll});
      std::istringstream log(subject.part.heard());
      std::size_t owner = 0;
      std::string name;
      for (int change = 0; log >> owner >> name >> change; log.ignore()) reported[name].at(owner) += change;
      for (const char* item : Calls<Inventory>::items) {
        const std::array held{subject.part.count(Seat{0}, item), subject.part.count(Seat{1}, item)};
        RC_ASSERT(held == reported[item]);
      }
    }
  });
}

}  // namespace
}  // namespace troupe::test
