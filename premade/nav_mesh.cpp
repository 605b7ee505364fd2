#include <troupe/premade/nav_mesh.gen.hpp>

namespace troupe::premade {

void NavMesh::onSignal(Context& /*ctx*/, Name signal) {
  if (signal == Signals::bake) setRevision(revision() < INT32_MAX ? revision() + 1 : 0);
}

}  // namespace troupe::premade
