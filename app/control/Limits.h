#pragma once

#include "app/wall/backend/Backend.h"
#include "app/wall/show/Pacing.h"

#include <QCoreApplication>

namespace gravwall {

/// What this machine can take, within the valid values. Beyond it the operator could not get back in to undo a change.
/// The operator's file is not bound by these limits, since whoever can edit it needs no glass.
class Limits {
    Q_DECLARE_TR_FUNCTIONS(Limits)

public:
    /// No limits, for a command that runs while no wall does.
    Limits() = default;
    Limits(const Pacing& pacing, const Backend& backend) : m_pacing(&pacing), m_backend(&backend) {}

    /// A number's value; for "auto", what the running wall has chosen.
    [[nodiscard]] double numberOf(const Setting& setting, const Settings& settings) const;
    [[nodiscard]] double ceilingOf(const Setting& setting, const Settings& settings) const;
    /// Throws BadInput if the valid `value` is beyond the limits.
    void check(const Setting& setting, const QVariant& value, const Settings& settings) const;
    void checkEngine(EngineChoice engine) const;

private:
    const Pacing* m_pacing = nullptr;
    const Backend* m_backend = nullptr;
};

} // namespace gravwall
