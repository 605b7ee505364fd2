#include <troupe/core/error.hpp>
#include <troupe/core/random.hpp>

#include "state/state.hpp"
#include "support/property.hpp"

namespace troupe::detail {
namespace {

constexpr Column<Vec3> place = ColumnIndex{0};

/// A state of one table, and a vector that holds what the table should.
struct Modelled {
  Modelled() { state.add(table); }

  void append(Row count) {
    for (Row i = 0; i < count; ++i) table.appendInitial();
    model.resize(model.size() + count, {1, 2, 3});
  }

  void change(Rng& rng) {
    // Sizes and rows near the end of a block are the interesting ones.
    if (model.size() < blockRows - 3) return append(blockRows - static_cast<Row>(model.size()));
    const auto size = static_cast<int>(model.size());
    const auto row = static_cast<Row>(rng.integer(rng.chance(0.5F) ? 0 : size - 4, size - 1));
    switch (rng.integer(0, 2)) {
      case 0: return append(1);
      case 1: return table.set(place, row, model[row] = rng.inBox({}, {1, 1, 1}));
      default: table.remove(std::array{row}); model.erase(model.begin() + row);
    }
  }

  bool agrees() {
    std::vector<Vec3> rows(table.size());
    for (Row row = 0; row < table.size(); ++row) rows[row] = table.get(place, row);
    return rows == model && state.hash() == state.hashFromScratch();
  }

  State state;
  Table table{"Thing", {{"place", Type(Kind::vec3), Vec3{1, 2, 3}}}, state.lexicon()};
  std::vector<Vec3> model;
};

TEST(Table, RowsAndHashFollowAnyWritesRemovalsAndCopies) {
  test::forAll(100, [](std::uint64_t seed) {
    Rng rng(seed);
    Modelled thing;
    State::Copy copy;
    std::vector<Vec3> copied;
    thing.state.copyTo(copy);
    for (int i = 0; i < 100; ++i) {
      thing.change(rng);
      if (rng.chance(0.2F)) {
        thing.state.copyTo(copy);
        copied = thing.model;
      } else if (rng.chance(0.2F)) {
        thing.state.copyFrom(copy);
        thing.model = copied;
      }
      if (rng.chance(0.5F)) RC_ASSERT(thing.agrees());  // Not always, so that unread marks are copied too.
    }
  });
}

TEST(Table, RowsAndHashFollowRemovalsFromAColumnThatIsUniformOrNearlySo) {
  test::forAll(200, [](std::uint64_t seed) {
    Rng rng(seed);
    Modelled thing;
    thing.append(4 * blockRows + static_cast<Row>(rng.integer(0, 3)));
    const auto anyRow = [&] { return rng.next() % thing.table.size(); };
    const Row odd = anyRow();
    const Row oddEnd = std::array{odd, odd + 1, thing.table.size()}[rng.integer(0, 2)];
    for (Row row = odd; row < oddEnd; ++row) thing.table.set(place, row, thing.model[row] = {1, 2, 4});
    for (int i = 0; i < 6; ++i) {
      if (rng.chance(0.7F)) RC_ASSERT(thing.agrees());
      const Row row = anyRow();
      thing.table.remove(std::array{row});
      thing.model.erase(thing.model.begin() + row);
    }
    RC_ASSERT(thing.agrees());
  });
}

TEST(Table, TheHashDependsOnEveryBitButNotOnSpareCapacity) {
  Modelled tight;
  Modelled roomy;
  roomy.table.reserve(5000);
  for (Modelled* each : {&tight, &roomy}) {
    each->append(blockRows + 1);
    each->table.set(place, blockRows, {});
  }
  EXPECT_EQ(tight.state.hash(), roomy.state.hash());
  roomy.table.set(place, blockRows, {0, 0, -0.0F});
  EXPECT_NE(tight.state.hash(), roomy.state.hash());
}

TEST(Table, EachReaderSeesAWriteOnceAndOnlyInItsBlock) {
  Modelled thing;
  thing.append(2 * blockRows);
  const std::array columns{place.index};
  const std::array readers{thing.table.addReader(), thing.table.addReader()};
  for (const MarkReader reader : readers) thing.table.takeMarks(reader, columns);
  thing.table.set(place, blockRows, {});
  for (const MarkReader reader : readers) {
    EXPECT_FALSE(thing.table.takeMarks(reader, columns, 0));
    EXPECT_TRUE(thing.table.takeMarks(reader, columns, 1));
    EXPECT_FALSE(thing.table.takeMarks(reader, columns, 1));
  }
}

TEST(Table, AListLeavesNoTraceOfItemsThatItOnceHad) {
  Lexicon lexicon;
  Table table("Thing", {{"items", Type::list(Type(Kind::int32), 4)}}, lexicon);
  const Column<List<std::int32_t, 4>> items = ColumnIndex{0};
  table.set(items, table.appendInitial(), {2});
  const std::uint64_t expected = table.digest(items);
  List<std::int32_t, 4> shortened{1, 2};
  table.set(items, 0, shortened);
  shortened.removeAt(0);
  table.set(items, 0, shortened);
  EXPECT_EQ(table.digest(items), expected);
}

TEST(Lexicon, ASetOfTagsDependsOnItsMembersAlone) {
  Lexicon one;
  Lexicon other;
  const TagSetId all = other.with(other.with(other.with({}, "c"), "b"), "a");
  EXPECT_EQ(one.with(one.with({}, "a"), "b"), other.without(all, nameId("c")));
  EXPECT_EQ(one.without(one.with({}, "a"), nameId("a")), TagSetId{});
}

TEST(Lexicon, ItKeepsItsOwnCopyOfANameAndRefusesWhatNoFileCouldHold) {
  Lexicon lexicon;
  std::string text = "key";
  const Name kept = lexicon.intern(text);
  text[0] = 'h';
  EXPECT_EQ(kept.text(), "key");
  EXPECT_THROW(lexicon.intern("a\nb"), Error);
  EXPECT_THROW(lexicon.intern("\xff"), Error);
}

}  // namespace
}  // namespace troupe::detail
