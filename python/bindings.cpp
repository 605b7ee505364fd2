// The module `_native` of a game's package. _native.pyi describes it.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <chrono>
#include <set>
#include <troupe/cli/tool.hpp>

#include "python/matches.hpp"

namespace py = pybind11;
using namespace troupe;
using namespace troupe::detail;

namespace {

using Path = std::filesystem::path;

/// The matches and batches that are stepping without the GIL. The GIL guards this.
std::set<const void*> stepping;

void requireIdle(const void* object) {
  if (stepping.contains(object)) throw Error("the world is in the middle of a step, perhaps on another thread");
}

template <class T>
T& idle(T& object) {
  requireIdle(&object);
  return object;
}

template <class T, class Result, class... Args>
auto whenIdle(Result (T::*method)(Args...)) {
  return [method](T& self, Args... args) { return (idle(self).*method)(args...); };
}

template <class T, class Result, class... Args>
auto whenIdle(Result (T::*method)(Args...) const) {
  return [method](T& self, Args... args) { return (idle(self).*method)(args...); };
}

/// Calls `work(isStopped)` without the GIL. That lets Python handle signals now and then, and is true after Ctrl+C.
template <class T, class Work>
auto withoutGil(T& object, Work work) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds interval(50);
  bool isInterrupted = false;
  const IsStopped isStopped = [&isInterrupted, interval, next = Clock::now() + interval]() mutable {
    if (isInterrupted || Clock::now() < next) return isInterrupted;
    next = Clock::now() + interval;
    const py::gil_scoped_acquire gil;
    return isInterrupted = PyErr_CheckSignals() != 0;
  };
  const auto leave = [](const void* which) { stepping.erase(which); };
  const std::unique_ptr<const void, decltype(leave)> busy(*stepping.insert(&idle(object)).first, leave);
  auto result = [&] {
    const py::gil_scoped_release released;
    return work(isStopped);
  }();
  if (isInterrupted) throw py::error_already_set();
  return result;
}

py::tuple toPython(const Array& array) { return py::make_tuple(py::bytes(array.bytes), array.dtype, array.shape); }

template <class... Args>
auto ofEachWorld(Array (*read)(Worlds, Args...)) {
  return [read](Matches& self, Args... args) { return toPython(read(idle(self).worlds(), args...)); };
}

py::object stepMatch(Match& self, std::int64_t count, const std::vector<std::string>& conditions, bool traces) {
  const auto until = untilOf(self.world().game(), conditions);
  Value::List trace;
  const auto met = withoutGil(
      self, [&](const IsStopped& isStopped) { return self.step(count, *until, isStopped, traces ? &trace : nullptr); });
  return py::cast(traces ? toJson(trace) : met);
}

py::object columnOfMatch(Match& self, const std::string& className, const std::string& field) {
  const World* world = &idle(self).world();
  if (const auto json = columnAsJson(*world, className, field)) return py::cast(*json);
  return toPython(columnOf({&world, 1}, className, field, std::nullopt));
}

void bindMatch(py::module_& module) {
  py::class_<MatchRules>(module, "Rules", py::module_local())
      .def(py::init([](const std::string& tuning, const std::optional<Path>& level, const std::vector<int>& bots) {
        return MatchRules(makeGame(), tuning, level.value_or(Path()), bots);
      }));
  const py::class_<Match::Moment> moment(module, "Moment", py::module_local());
  py::class_<Match>(module, "Match", py::module_local())
      .def(py::init<MatchRules, std::uint64_t>())
      .def("load_file", whenIdle(&Match::loadFile))
      .def("load_content", whenIdle(&Match::loadContent))
      .def("submit", whenIdle(&Match::schedule))
      .def("step", stepMatch)
      .def("take_warnings", whenIdle(&Match::takeWarnings))
      .def("moment", whenIdle(&Match::moment))
      .def("restore",
           [](Match& self, const Match::Moment& to) {
             requireIdle(to.source);
             idle(self).restore(to);
           })
      .def("record", whenIdle(&Match::record))
      .def("finish_recording", whenIdle(&Match::finishRecording))
      .def("save", [](Match& self, const Path& path) { writeSave(idle(self).world(), path); })
      .def("now", [](Match& self) { return idle(self).world().now().value; })
      .def("hash", whenIdle(&Match::hash))
      .def("standing", whenIdle(&Match::standing))
      .def("content", whenIdle(&Match::content))
      .def("level_folder", whenIdle(&Match::levelFolder))
      .def("column", columnOfMatch);
}

void bindMatches(py::module_& module) {
  using Seeds = std::vector<std::uint64_t>;
  py::class_<Matches>(module, "Matches", py::module_local())
      .def(py::init<const MatchRules&, const Seeds&, int, const std::vector<std::string>&, int>())
      .def("restart", whenIdle(&Matches::restart))
      .def("step",
           [](Matches& self, std::int64_t count, const Matches::Inputs& inputs, const Matches::Mask& mask) {
             return withoutGil(self,
                               [&](const IsStopped& isStopped) { return self.step(count, inputs, mask, isStopped); });
           })
      .def("input_form",
           [](Matches& self, const std::string& name) {
             const Matches::InputForm form = idle(self).inputForm(name);
             return py::make_tuple(form.dtype, form.shape, form.least, form.most);
           })
      .def("submit",
           [](Matches& self, std::size_t index, const std::string& json) { idle(self).at(index).schedule(json); })
      .def("content", [](Matches& self, std::size_t index) { return idle(self).at(index).content(); })
      .def("standing", [](Matches& self, std::size_t index) { return idle(self).at(index).standing(); })
      .def("take_warnings", whenIdle(&Matches::takeWarnings))
      .def("hashes", whenIdle(&Matches::hashes))
      .def("endings", whenIdle(&Matches::endings))
      .def("errors", whenIdle(&Matches::errors))
      .def("steps", [](Matches& self) { return toPython(idle(self).steps()); })
      .def("are_over", [](Matches& self) { return toPython(idle(self).areOver()); })
      .def("column", ofEachWorld(columnOf))
      .def("count", ofEachWorld(countOf))
      .def("pawn_field", ofEachWorld(pawnFieldOf))
      .def("seat_field", ofEachWorld(seatFieldOf))
      .def("item_count", ofEachWorld(itemCountOf))
      .def("doubt_of_item",
           [](Matches& self, const std::string& item) { return doubtOfItem(self.worlds()[0]->game(), item); })
      .def("global_field", ofEachWorld(globalOf));
}

}  // namespace

// Every type is local to the module, so that one program can import several games.
PYBIND11_MODULE(_native, module) {
  nameCrashes();
  const py::handle error = py::register_local_exception<Error>(module, "Error");
  py::register_local_exception<InputError>(module, "InputError", error);
  py::register_local_exception<StepError>(module, "StepError", error);
  module.def("default_level", [] { return makeGame().defaultLevel(); });
  bindMatch(module);
  bindMatches(module);
}
