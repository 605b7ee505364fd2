#include "core/name_map.hpp"

#include <map>

#include "support/property.hpp"

namespace troupe::detail {
namespace {

TEST(NameMap, AgreesWithStdMap) {
  constexpr int nameCount = 40;  // Few, so that the same ones come, collide and go.
  const auto nameOf = [](int number) { return nameId(std::to_string(number)); };
  test::forAll(50, [&] {
    NameMap<int> map;
    std::map<NameId, int> model;
    for (int change = 1; change <= 200; ++change) {
      const NameId name = nameOf(*rc::gen::resize(100, rc::gen::inRange(0, nameCount)));
      if (*rc::gen::arbitrary<bool>()) {
        map.set(name, change);
        model[name] = change;
      } else {
        map.erase(name);
        model[name] = 0;
      }
      for (int i = 0; i < nameCount; ++i) RC_ASSERT(map.at(nameOf(i)) == model[nameOf(i)]);
    }
    map.clear();
    for (int i = 0; i < nameCount; ++i) RC_ASSERT(map.at(nameOf(i)) == 0);
  });
}

}  // namespace
}  // namespace troupe::detail
