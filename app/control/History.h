#pragma once

#include "app/core/settings/Edit.h"

#include <deque>
#include <functional>

namespace gravwall {

/// Whether a change is a step of its own, or goes on with the one before, as a dragged slider does.
enum class UndoGroup { New, Previous };

/// The latest changes of the settings, for undo. A step takes back what it changed and nothing else.
class History {
public:
    struct Step {
        QString what; ///< Completes "Undo …".
        Settings before{};
        Settings after{};
        /// An import has changed files too, so it brings its own way back. Empty for any other step.
        std::function<void(Role)> undoImport{};
        /// Lets a client name the step that it means. A step that grows gets a new one, and so does a restart.
        qint64 id = 0;

        [[nodiscard]] bool isImport() const { return static_cast<bool>(undoImport); }
        [[nodiscard]] edits::ApplyDiff undoing() const { return {after, before}; }
    };

    History();

    void record(Step step, UndoGroup group);
    /// Makes an edit that is no step, such as the schedule's, part of every step's past, so that no undo takes it back.
    void rebase(const Edit& edit);
    /// The latest step for which `isWanted` holds, or null.
    [[nodiscard]] const Step* latest(const std::function<bool(const Step&)>& isWanted) const;
    /// Forgets that step, and the later ones that were skipped on the way to it.
    void forgetFrom(qint64 id);
    /// Forgets the step of an import that has been undone out of turn.
    void forgetLastImport();
    /// Forgets the steps of all imports, whose files can no longer be brought back.
    void forgetImports();

private:
    std::deque<Step> m_steps;
    qint64 m_lastId;
};

} // namespace gravwall
