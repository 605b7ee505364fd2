#pragma once

// All the gameplay parts, for use without a world.
#include <troupe/parts/abilities.hpp>
#include <troupe/parts/damage.hpp>
#include <troupe/parts/ease.hpp>
#include <troupe/parts/inventory.hpp>
#include <troupe/parts/quests.hpp>
#include <troupe/parts/standalone.hpp>
#include <troupe/parts/timers.hpp>
#include <troupe/parts/triggers.hpp>
#include <troupe/parts/turns.hpp>
#include <troupe/parts/tweens.hpp>
#include <troupe/parts/waves.hpp>
