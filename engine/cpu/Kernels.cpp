#include "engine/cpu/Kernels.h"

#include "engine/cpu/CpuGrid.h"

#include <hwy/cache_control.h>

#include <cmath>
#include <cstring>
#include <limits>
#include <numbers>
#include <utility>

// The kernels keep vectors in structs and use operators on them, which vectors of no fixed size do not allow.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/cpu/Kernels.cpp"
#include <hwy/foreach_target.h> // Includes this file again for each target.

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gravwall::cpu::HWY_NAMESPACE {

// Most are the twin of the shader of their name. Each may use those before it, and none has an include guard.
// clang-format off
#include "engine/cpu/kernels/vectors-inl.h"
#include "engine/cpu/kernels/powers-inl.h"
#include "engine/cpu/kernels/random-inl.h"
#include "engine/cpu/kernels/gravity-inl.h"
#include "engine/cpu/kernels/edges-inl.h"
#include "engine/cpu/kernels/solid-inl.h"
#include "engine/cpu/kernels/obstacle-inl.h"
#include "engine/cpu/kernels/gestures-inl.h"
#include "engine/cpu/kernels/grips-inl.h"
#include "engine/cpu/kernels/homes-inl.h"
#include "engine/cpu/kernels/orbits-inl.h"
#include "engine/cpu/kernels/stains-inl.h"
#include "engine/cpu/kernels/colour-inl.h"
#include "engine/cpu/kernels/seed-inl.h"
#include "engine/cpu/kernels/splat-inl.h"
#include "engine/cpu/kernels/step-inl.h"
#include "engine/cpu/kernels/gather-inl.h"
#include "engine/cpu/kernels/blur-inl.h"
#include "engine/cpu/kernels/ambient-inl.h"
#include "engine/cpu/kernels/sparks-inl.h"
#include "engine/cpu/kernels/spread-inl.h"
#include "engine/cpu/kernels/compose-inl.h"
#include "engine/cpu/kernels/dissolve-inl.h"
// clang-format on

void listKernels(Kernels& kernels) {
    kernels = {hwy::TargetName(HWY_TARGET),
               seed,
               step,
               addCells,
               gather,
               average,
               sumWeighted,
               stretch,
               findLuminance,
               ambient,
               sparks,
               compose,
               dissolve};
}

} // namespace gravwall::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gravwall::cpu {

HWY_EXPORT(listKernels);

Kernels Kernels::best() {
    Kernels kernels{};
    HWY_DYNAMIC_DISPATCH(listKernels)(kernels);
    return kernels;
}

std::vector<Kernels> Kernels::all() {
    std::vector<Kernels> found;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        found.push_back(best());
    }
    hwy::SetSupportedTargetsForTest(0);
    return found;
}

} // namespace gravwall::cpu
#endif
