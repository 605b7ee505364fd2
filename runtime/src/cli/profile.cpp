#include "cli/profile.hpp"

#include "world/state_view.hpp"

namespace troupe::detail {
namespace {

template <class Unit>
double timeIn(Profiler::Time time) {
  return std::chrono::duration<double, Unit>(time).count();
}

std::string titleOf(const Profiler::HookName& name) {
  return fmt::format("{}.{}", name.actorClass.empty() ? "game" : name.actorClass, name.hook);
}

/// Reports tallies as the lines of a table, and gathers them as data.
class TallyTable {
 public:
  TallyTable(std::string_view heading, Profiler::Time whole, Report& report) : whole_(whole), report_(&report) {
    report.say("{:<36}{:>12}{:>12}{:>12}{:>8}", heading, "calls", "total ms", "self ms", "share");
  }

  void add(std::string_view title, Value row, const Profiler::Tally& tally, Profiler::Time shared) {
    const double share = whole_.count() > 0 ? timeIn<std::nano>(shared) / timeIn<std::nano>(whole_) : 0;
    report_->say("  {:<34}{:>12}{:>12.2f}{:>12.2f}{:>7.1f}%", title, tally.calls, timeIn<std::milli>(tally.total),
                 timeIn<std::milli>(tally.self), 100 * share);
    row["calls"] = tally.calls;
    row["totalSeconds"] = timeIn<std::ratio<1>>(tally.total);
    row["selfSeconds"] = timeIn<std::ratio<1>>(tally.self);
    row["share"] = share;
    rows.push_back(std::move(row));
  }

  Value::List rows;

 private:
  Profiler::Time whole_;
  Report* report_;
};

}  // namespace

Profile::Profile(World& world) : world_(&world), firstStep_(world.now().value + 1) {
  world.onPhase([this](Phase phase) { profiler_.enter(phase); });
  Internals::setProfiler(world, &profiler_);
}

Profile::~Profile() {
  world_->onPhase({});
  Internals::setProfiler(*world_, nullptr);
}

void Profile::finish(OutputFile& file, Report& report) {
  profiler_.enter(Phase::idle);
  writeTrace(file);
  summarise(report);
}

void Profile::writeTrace(OutputFile& file) const {
  using Kind = Profiler::Slice::Kind;
  file.write(fmt::format(R"({{"displayTimeUnit":"ms","otherData":{{"steps":{},"tracedSteps":{}}},"traceEvents":[)",
                         profiler_.steps().calls, profiler_.slicedSteps()));
  const char* separator = "\n";
  for (const Profiler::Slice& slice : profiler_.slices()) {
    const auto write = [&](std::string_view category, const Value& name, std::string_view arguments) {
      file.write(
          fmt::format(R"({}{{"name":{},"cat":"{}","ph":"X","pid":1,"tid":1,"ts":{:.3f},"dur":{:.3f},"args":{{{}}}}})",
                      std::exchange(separator, ",\n"), toJson(name), category, timeIn<std::micro>(slice.start),
                      timeIn<std::micro>(slice.length), arguments));
    };
    switch (slice.kind) {
      case Kind::step:
        write("step", "step", fmt::format(R"("step":{})", firstStep_ + static_cast<std::int64_t>(slice.index)));
        break;
      case Kind::phase: write("phase", phaseNames.at(slice.index), ""); break;
      case Kind::hook:
        write("hook", titleOf(profiler_.hooks()[slice.index]), fmt::format(R"("calls":{})", slice.calls));
        break;
    }
  }
  file.write("\n]}\n");
}

void Profile::summarise(Report& report) const {
  const Profiler::Tally& steps = profiler_.steps();
  TallyTable phases("phase", steps.total, report);
  for (std::size_t i = 0; i < phaseNames.size(); ++i) {
    const Profiler::Tally& tally = profiler_.phases()[i];
    phases.add(phaseNames.at(i), Value::map({{"phase", phaseNames.at(i)}}), tally, tally.total);
  }

  std::vector<Profiler::HookTally> ranked = profiler_.hooks();
  std::erase_if(ranked, [](const Profiler::Tally& tally) { return tally.calls == 0; });
  std::ranges::stable_sort(ranked, std::greater{}, &Profiler::Tally::self);
  TallyTable hooks("hook", steps.total, report);
  for (const Profiler::HookTally& tally : ranked) {
    const Value actorClass = tally.actorClass.empty() ? Value() : Value(tally.actorClass);
    hooks.add(titleOf(tally), Value::map({{"class", actorClass}, {"hook", tally.hook}}), tally, tally.self);
  }

  if (profiler_.slicedSteps() < steps.calls) {
    report.say("the trace has the first {} of {} steps, as it stops at {} slices; the tables have all",
               profiler_.slicedSteps(), steps.calls, Profiler::sliceLimit);
  }
  report["profile"] = Value::map({{"steps", steps.calls},
                                  {"tracedSteps", profiler_.slicedSteps()},
                                  {"seconds", timeIn<std::ratio<1>>(steps.total)},
                                  {"phases", std::move(phases.rows)},
                                  {"hooks", std::move(hooks.rows)}});
}

}  // namespace troupe::detail
