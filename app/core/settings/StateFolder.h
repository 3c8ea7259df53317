#pragma once

#include "app/core/base/MirroredFolder.h"

namespace gravwall {

/// All that one wall stores, but for its logs.
class StateFolder : public MirroredFolder {
public:
    static constexpr const char* kSaved = "saved.toml";
    static constexpr const char* kPrevious = "saved.previous.toml";
    static constexpr const char* kPin = "pin.json";
    static constexpr const char* kCalibration = "calibration.json";
    static constexpr const char* kTokens = "tokens.json";
    static constexpr const char* kHold = "hold.txt";
    static constexpr const char* kToday = "today.json";
    static constexpr const char* kSetUp = "set-up.txt";
    static constexpr const char* kGpu = "gpu.txt";
    static constexpr const char* kPanels = "panels.txt";
    static constexpr const char* kOperatorCopies = "last-parsed-*.toml";
    static constexpr const char* kPresets = "presets/*.toml";

    explicit StateFolder(const QString& path)
        : MirroredFolder(path, {.patterns = {kSaved, kPrevious, kPin, kCalibration, kTokens, kHold, kToday, kSetUp,
                                             kGpu, kPanels, kOperatorCopies, kPresets},
                                .secrets = {kPin, kTokens},
                                .housekeeping = {kGpu, kPanels, kOperatorCopies},
                                .strays = {kSaved, kPrevious}}) {}
};

} // namespace gravwall
