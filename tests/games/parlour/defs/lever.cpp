#include "lever.gen.hpp"

void Lever::onInteract(Context& /*ctx*/, Actor pawn) {
  setLoose(!pulledBy());
  setPulledBy(pawn);
  setLabel("Pull again");
}
