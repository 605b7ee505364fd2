// Generated from hero.yaml. Edit that file, not this one.
#include "hero.gen.hpp"

#include <troupe/world/dispatch.hpp>

constinit const troupe::Color Hero::Defaults_::color = {0.18431373F, 0.49803922F, 0.8784314F, 1.0F};

// A tick inlines all that it can, and must not take this in.
TROUPE_NOINLINE const troupe::ClassInfo& Hero::classInfo() {
  namespace rt = troupe::detail;
  static const troupe::ClassInfo info(rt::ClassDefinition{
      .name = "Hero",
      .doc = "The pawn of the third-person game.",
      .parent = &Super::classInfo(),
      .capacity = 64,
      .unattachableAs = "a character",
      .components = {
          Super::classInfo().definition().components[0],
          Super::classInfo().definition().components[1],
      },
      .fields = {
          Super::classInfo().definition().fields[0],
          Super::classInfo().definition().fields[1],
          Super::classInfo().definition().fields[2],
          Super::classInfo().definition().fields[3],
          Super::classInfo().definition().fields[4],
          Super::classInfo().definition().fields[5],
          Super::classInfo().definition().fields[6],
          Super::classInfo().definition().fields[7],
          Super::classInfo().definition().fields[8],
          Super::classInfo().definition().fields[9],
          Super::classInfo().definition().fields[10],
          Super::classInfo().definition().fields[11],
          Super::classInfo().definition().fields[12],
          Super::classInfo().definition().fields[13],
          {
              .name = "color",
              .type = rt::Type(rt::Kind::color),
              .initial = troupe::Value::list({0.18431373F, 0.49803922F, 0.8784314F, 1.0F}),
              .section = rt::Section::props,
          },
      },
      .timers = {{.name = "respawn"}},
      .health = 100.0F,
      .overlaps = rt::Presence::shape,
  });
  return info;
}
