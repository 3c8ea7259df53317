#pragma once

#include "app/core/settings/Choices.h"
#include "app/core/settings/Key.h"
#include "app/core/settings/Remark.h"

namespace gravwall {

/// The layers of settings. A later one overrides an earlier one, and the defaults lie under them all. apply() in
/// Edit.h makes every change.
struct Settings {
    enum class Origin { Default, Inherited, OperatorFile, Saved, Preset, CommandLine };

    /// A preset that the clock has brought, or that staff have chosen for today. It stands in for the saved one.
    struct Scheduled {
        QString preset; ///< Empty if staff have chosen none.
        Values values;
        bool byStaff = false;

        bool operator==(const Scheduled&) const = default;
    };

    Values operatorFile{};
    Choices saved{};
    Values onTrial{}; ///< Changes that are in force, and are saved only once they are confirmed.
    Values live{};    ///< From show control. They are never saved, and origin() looks through them.
    Values commandLine{};
    std::optional<Scheduled> scheduled{};

    template <typename Type> Type operator[](const Key<Type>& key) const { return key.read(value(key)); }

    [[nodiscard]] QVariant value(const Setting& setting) const;
    [[nodiscard]] Origin origin(const Setting& setting) const;
    /// Whether a client that reads the setting is given that value.
    [[nodiscard]] bool readsAs(const Setting& setting, const QVariant& value) const;
    /// What the operator's file, or else the default, gives.
    [[nodiscard]] QVariant beneathSaved(const Setting& setting) const;
    /// A remark for each value in force that may not mean what it was typed for.
    [[nodiscard]] Remarks doubts() const;

    /// Empty while none is in force.
    [[nodiscard]] const QString& preset() const { return scheduled ? scheduled->preset : saved.preset; }
    [[nodiscard]] const Values& presetValues() const { return scheduled ? scheduled->values : saved.presetValues; }

    /// Without what passes by itself: the live values and a scheduled preset.
    [[nodiscard]] Settings lasting() const { return {operatorFile, saved, onTrial, {}, commandLine}; }
    /// The layers beneath the preset.
    [[nodiscard]] Settings withoutPreset() const {
        return {operatorFile, {.own = saved.own, .inherited = saved.inherited}};
    }

    bool operator==(const Settings&) const = default;
};

} // namespace gravwall
