#pragma once

#include "app/settings/Settings.h"

#include <deque>

namespace gravwall {

/// Whether a change is a step of its own, or goes on with the one before, as a dragged slider does.
enum class Gesture { Begins, Continues };

/// The latest changes of the choices, for undo. A step takes back what it changed and nothing else.
class History {
public:
    struct Step {
        QString what; ///< It completes "Undo …".
        Choices before{};
        Choices after{};
        bool isImport = false;                          ///< It has changed files too.
        std::optional<Settings::Scheduled> scheduled{}; ///< Before it.
    };

    void record(const Step& step, Gesture gesture);
    /// The latest step whose undoing would change `now`, or null.
    [[nodiscard]] const Step* next(const Choices& now) const;
    /// Returns `now` without that step, which must be no import, and forgets it.
    Choices undo(const Choices& now);
    /// It has been undone out of turn.
    void forgetLastImport();
    /// Their files can no longer be brought back.
    void forgetImports();

private:
    std::deque<Step> m_steps;
};

} // namespace gravwall
