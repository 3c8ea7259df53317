#pragma once

#include "app/core/settings/Labels.h"

namespace gravwall {

/// Calls a verb for QML. Returns what went wrong, or nothing.
template <typename Verb> QString attempt(Verb verb) {
    try {
        verb();
    } catch (const Failure& failure) {
        return screenMessageOf(failure);
    }
    return {};
}

} // namespace gravwall
