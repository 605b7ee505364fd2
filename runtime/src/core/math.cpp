#include <sleef.h>

#include <troupe/core/math.hpp>

// SLEEF's "cinz" functions use no fused multiply-add, so every processor rounds them alike.
namespace troupe::math {

float sin(float x) { return Sleef_cinz_sinf1_u10purec(x); }
float cos(float x) { return Sleef_cinz_cosf1_u10purec(x); }
float tan(float x) { return Sleef_cinz_tanf1_u10purec(x); }
float asin(float x) { return Sleef_cinz_asinf1_u10purec(x); }
float acos(float x) { return Sleef_cinz_acosf1_u10purec(x); }
float atan(float x) { return Sleef_cinz_atanf1_u10purec(x); }
float atan2(float y, float x) { return Sleef_cinz_atan2f1_u10purec(y, x); }
float exp(float x) { return Sleef_cinz_expf1_u10purec(x); }
float log(float x) { return Sleef_cinz_logf1_u10purec(x); }
float pow(float base, float exponent) { return Sleef_cinz_powf1_u10purec(base, exponent); }

}  // namespace troupe::math
