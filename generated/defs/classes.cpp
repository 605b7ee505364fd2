// Generated from the definitions. Edit those, not this file.
#include <troupe/premade/classes.hpp>
#include <troupe/world/game.hpp>

#include "bee.gen.hpp"
#include "chest.gen.hpp"
#include "crate.gen.hpp"
#include "exit.gen.hpp"
#include "ferry.gen.hpp"
#include "guide.gen.hpp"
#include "hero.gen.hpp"
#include "hive.gen.hpp"
#include "scenery.gen.hpp"
#include "splinter.gen.hpp"
#include "wanderer.gen.hpp"
#include "game.gen.hpp"

troupe::Game troupe::makeGame() {
  return Game("third_person",
              {
                  &::Bee::classInfo(),
                  &::Chest::classInfo(),
                  &::Crate::classInfo(),
                  &::Exit::classInfo(),
                  &::Ferry::classInfo(),
                  &::Guide::classInfo(),
                  &::Hero::classInfo(),
                  &::Hive::classInfo(),
                  &::Scenery::classInfo(),
                  &::Splinter::classInfo(),
                  &::Wanderer::classInfo(),
              },
              premade::classes(), premade::game::definition(), &::game::definition(),
              {
              });
}
