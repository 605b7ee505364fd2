// Generated from the definitions. Edit those, not this file.
#include <troupe/premade/classes.hpp>
#include <troupe/world/game.hpp>

#include "bee.gen.hpp"
#include "crate.gen.hpp"
#include "ferry.gen.hpp"
#include "hive.gen.hpp"
#include "scenery.gen.hpp"
#include "splinter.gen.hpp"

troupe::Game troupe::makeGame() {
  return Game("troupe",
              {
                  &::Bee::classInfo(),
                  &::Crate::classInfo(),
                  &::Ferry::classInfo(),
                  &::Hive::classInfo(),
                  &::Scenery::classInfo(),
                  &::Splinter::classInfo(),
              },
              premade::classes(), premade::game::definition());
}
