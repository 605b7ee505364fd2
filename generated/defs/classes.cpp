// Generated from the definitions. Edit those, not this file.
#include <troupe/premade/classes.hpp>
#include <troupe/world/game.hpp>

#include "bee.gen.hpp"
#include "crate.gen.hpp"
#include "hive.gen.hpp"
#include "splinter.gen.hpp"

troupe::Game troupe::makeGame() {
  return Game("troupe",
              {
                  &::Bee::classInfo(),
                  &::Crate::classInfo(),
                  &::Hive::classInfo(),
                  &::Splinter::classInfo(),
              },
              premade::classes(), premade::game::definition());
}
