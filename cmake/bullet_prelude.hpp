// Comes before each of Bullet's files. Box against box chooses its contact points by their angles, and the C library's
// atan2f is not the same everywhere.
#pragma once

#include <math.h>
#include <sleef.h>

#define atan2f Sleef_cinz_atan2f1_u10purec
