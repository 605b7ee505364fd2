#pragma once

namespace bench {

/// Registers `ray_among_1000` and `ray_among_100000`: equally long rays, among that many equally dense boxes.
void registerRayBenchmarks();

}  // namespace bench
