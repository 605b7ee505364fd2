#pragma once

#include <troupe/world/context.hpp>

// What a generated dispatch table points to. It is instantiated beside the hooks, so that they are inlined into it.
namespace troupe::detail {

template <auto Method>
struct HookCaller;

template <class C, class Result, class... Args, Result (C::*Method)(Context&, Args...)>
struct HookCaller<Method> {
  static Result call(ActorRows& table, Row row, Context& ctx, Args... args) {
    return (C(table, row).*Method)(ctx, args...);
  }
};

template <auto Method>
inline constexpr auto hook = &HookCaller<Method>::call;

/// Ticks an actor, if it is playing.
template <class C>
TROUPE_FLATTEN void tickOne(ActorRows& table, Row row, Context& ctx) {
  assume(table.isWritable());  // Spares the setters their check.
  if (table.get(ActorColumns::stage, row) == Stage::playing) C(table, row).tick(ctx);
}

/// Runs `clientTick` for the actors of a table that have begun play.
template <class C>
void clientTickLoop(ActorRows& table, ClientContext& ctx) {
  Row row = 0;
  try {
    for (; row < table.size(); ++row) {
      if (table.get(ActorColumns::stage, row) == Stage::playing)
        C::clientTick(typename C::Client(Actor(table, row)), ctx);
    }
  } catch (...) {
    table.failInHook(row, "clientTick");
  }
}

/// Finds out, without a branch, whether values may hold a NaN or an infinity.
struct FiniteProbe {
  template <class T>
  void add(const T& value) {
    if constexpr (Floats<T> || std::is_same_v<T, float>) {
      sum += sumOfFloats(value);
    } else {
      others |= faultsIn(value);
    }
  }

  std::uint32_t faults() const { return faultsIn(sum) | others; }

  float sum = -0.0F;  ///< Unlike 0, the compiler can leave it out.
  std::uint32_t others = 0;
};

/// A column that `tickLocal` sees.
template <class T, bool Written>
struct LocalColumn {
  ColumnIndex index;

  Cells<T> cells(ActorRows& table) const { return table.cells(Column<T>(index)); }

  static void store(const Cells<T>& cells, std::size_t row, const T& value, FiniteProbe& probe) {
    if constexpr (Written) {
      cells.store(row, value);
      probe.add(value);
    }
  }

  void check(ActorRows& table, Rows rows) const {
    if constexpr (Written && holdsChoices<T>) table.checkChoices(index, rows);
  }
};

template <class T>
constexpr LocalColumn<T, false> reads(Column<T> column) {
  return {column};
}

template <class T>
constexpr LocalColumn<T, true> writes(Column<T> column) {
  return {column};
}

/// Loads a vector in place. Returned by value, it would have two floats in one register, which clang cannot vectorise.
template <class T>
struct CellCopy {
  CellCopy(const Cells<T>& cells, std::size_t row) {
    if constexpr (Floats<T>) {
      cells.load(row, value);
    } else {
      value = cells.load(row);
    }
  }

  T value{};
};

TROUPE_BEGIN_QUIET_LOOPS  // A hook need not be one that can be vectorised.

template <class C, auto... Columns>
struct LocalLoop {
  // The hook runs on a copy of the row, and what it may write is stored back whether it changed or not. In any other
  // form, a hook with a branch is not vectorised. What the hook does not read is never loaded.
  static void run(ActorRows& table, Rows rows, const LocalContext ctx, const auto... cells) {
    std::uint32_t faults = 0;
    std::size_t row = rows.first;
    const auto tickRow = [&](auto&&... copies) {
      C::tickLocal({copies.value...}, ctx);
      FiniteProbe probe;
      (std::remove_cvref_t<decltype(Columns)>::store(cells, row, copies.value, probe), ...);
      faults |= probe.faults();
    };
    try {
      TROUPE_INDEPENDENT_TURNS
      for (; row < rows.end; ++row) tickRow(CellCopy(cells, row)...);
    } catch (...) {
      table.failInHook(static_cast<Row>(row), "tickLocal");
    }
    (Columns.check(table, rows), ...);
    if (faults != 0) table.requireFinite(rows);
  }

  /// `Pawns` is their number, or 0 for any.
  template <std::size_t Pawns>
  static void runAmong(ActorRows& table, Rows rows, LocalContext ctx) {
    std::array<Vec3, Pawns> pawns;
    if constexpr (Pawns > 0) {
      [&]<std::size_t... I>(std::index_sequence<I...>) {
        pawns = {ctx.pawns_[I]...};
      }(std::make_index_sequence<Pawns>{});
      ctx.pawns_ = pawns;
    }
    run(table, rows, ctx, Columns.cells(table)...);
  }

  template <std::size_t Pawns>
  TROUPE_FLATTEN static void baseline(ActorRows& table, Rows rows, const LocalContext& ctx) {
    runAmong<Pawns>(table, rows, ctx);
  }

#ifdef TROUPE_WIDE_X86
  // Without FMA, so that both versions round alike.
  template <std::size_t Pawns>
  TROUPE_FLATTEN TROUPE_TARGET("avx2") static void avx2(ActorRows& table, Rows rows, const LocalContext& ctx) {
    runAmong<Pawns>(table, rows, ctx);
  }
#endif

  template <std::size_t Pawns>
  static void widest(ActorRows& table, Rows rows, const LocalContext& ctx) {
#ifdef TROUPE_WIDE_X86
    if (TROUPE_PROCESSOR_HAS("avx2")) return avx2<Pawns>(table, rows, ctx);
#endif
    baseline<Pawns>(table, rows, ctx);
  }
};

/// Runs `tickLocal` over rows that are all playing, and marks nothing. `Columns` are the members of `C::Local`, in
/// order.
template <class C, auto... Columns>
void tickLocalLoop(ActorRows& table, Rows rows, const LocalContext& ctx) {
  LocalLoop<C, Columns...>::template widest<0>(table, rows, ctx);
}

/// The same for a hook that reads the pawns. A loop over them is vectorised only if its length is known, so there is a
/// version for each number up to four.
template <class C, auto... Columns>
void tickLocalLoopByPawns(ActorRows& table, Rows rows, const LocalContext& ctx) {
  using Loop = LocalLoop<C, Columns...>;
  switch (ctx.pawns().size()) {
    case 1: return Loop::template widest<1>(table, rows, ctx);
    case 2: return Loop::template widest<2>(table, rows, ctx);
    case 3: return Loop::template widest<3>(table, rows, ctx);
    case 4: return Loop::template widest<4>(table, rows, ctx);
    default: return Loop::template widest<0>(table, rows, ctx);
  }
}

TROUPE_END_QUIET_LOOPS

}  // namespace troupe::detail
