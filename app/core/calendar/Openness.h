#pragma once

#include "app/core/base/Record.h"

namespace gravwall {

/// Whether the wall is open, and why. Calendar::openness() works it out.
struct Openness {
    Q_GADGET

public:
    enum class Reason {
        Hours, ///< The wall follows its opening hours.
        Today, ///< Staff have opened or closed it for today.
        Hold,  ///< The wall was told to stay awake or asleep until further notice.
    };
    Q_ENUM(Reason)

    GRAVWALL_FIELD(bool, open)
    GRAVWALL_FIELD(Reason, reason)

    bool operator==(const Openness&) const = default;
};

} // namespace gravwall
