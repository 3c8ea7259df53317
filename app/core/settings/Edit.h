#pragma once

#include "app/core/settings/Settings.h"

#include <variant>

namespace gravwall {

namespace keys {
struct PlacedKeys;
}

/// The kinds of change. All their values are valid. A null value stands for what the operator's file or the default
/// gives, so choosing it unsets the key.
namespace edits {

/// Makes the values the operator's own, and takes their keys out of the preset's layer. A value that the operator's
/// file or the default gives anyway is not pinned, so that a later edit of the file still counts.
struct Choose {
    Values values;
};

/// Chooses only the values that differ from those in force, so that writing back what was read changes nothing.
struct Merge {
    Values values;
};

/// Changes what is on show. A value that the preset gives is changed in the preset's layer, and the operator's own
/// stays whole beneath it. Any other is chosen.
struct Adjust {
    Values values;
};

/// Gives the picture or the obstacle a file or a text, or takes one away with an empty value. What is not named stays,
/// and is shown once it is alone. A wall's first picture turns refill on.
struct ShowSubject {
    const keys::PlacedKeys* placed;
    Values values; ///< Holds the file's key, the text's, or both.
};

struct ChoosePreset {
    QString name;
    Values values; ///< All that the preset says, also by leaving a setting out.
};

struct LeavePreset {};

struct RenamePreset {
    QString from;
    QString to;
};

/// Replaces all that is saved, for an import or a factory reset.
struct Replace {
    Choices choices{};
};

/// Makes whatever differs between two states as it is in the second, and leaves the rest alone. An undo is this, and
/// so is somebody's edit of saved.toml.
struct ApplyDiff {
    Settings from;
    Settings to;
};

struct EndTrial {
    bool keep;
};

struct ReadOperatorFile {
    Values values;
};

} // namespace edits

enum class Lifetime {
    Saved,
    OnTrial,        ///< As Saved, but a value that may shut the operator out is saved only once it is confirmed.
    Today,          ///< For the staff's ChoosePreset and LeavePreset.
    WhileScheduled, ///< For the schedule's ChoosePreset, and its LeavePreset when nothing more is due.
    Live,           ///< For show control's Choose.
};

struct Edit {
    using Action = std::variant<edits::Choose, edits::Merge, edits::Adjust, edits::ShowSubject, edits::ChoosePreset,
                                edits::LeavePreset, edits::RenamePreset, edits::Replace, edits::ApplyDiff,
                                edits::EndTrial, edits::ReadOperatorFile>;

    Action action;
    Lifetime lifetime = Lifetime::Saved;
};

/// The one place that decides in which layer a change lands. It uses no clock, no disk and no signals.
[[nodiscard]] Settings apply(Settings settings, const Edit& edit);

} // namespace gravwall
