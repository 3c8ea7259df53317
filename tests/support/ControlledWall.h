#pragma once

#include "app/control/Operation.h"
#include "tests/support/Scratch.h"

namespace gravwall::testing {

/// All of a running wall up to the control layer, on real files and a clock that is told when to move.
struct ControlledWall {
    explicit ControlledWall(const SettingsSources& sources, FakeTime start = {})
        : time(std::move(start)), store(sources) {}

    void pass(double seconds) {
        time.pass(seconds);
        operation.tick();
    }

    template <typename Type> Type operator[](const Key<Type>& key) const { return control.settings()[key]; }

    FakeTime time;
    SettingsStore store;
    Backend backend = Backend::choose(EngineChoice::Cpu);
    Director director{time.clock(), {.particleMemory = 1U << 30U, .software = true, .cpuEngine = true}};
    Control control{store, Limits(director.pacing(), backend), time.clock()};
    Operation operation{control, director, time.clock()};
};

} // namespace gravwall::testing
