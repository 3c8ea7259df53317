#pragma once

#include "app/core/settings/Presets.h"

#include <vector>

namespace gravwall::testing {

/// The layers as the manual describes them, with whole snapshots for undo. It shares no code with apply().
struct SettingsModel {
    /// What an undo brings back.
    struct Layers {
        Values own{};
        QString chosen{};
        Values ofChosen{};
        std::optional<QString> passing{}; ///< The schedule's or the staff's preset.
        Values ofPassing{};
        bool byStaff = false;
        Values onTrial{};
        Values live{};

        bool operator==(const Layers&) const = default;
    };

    /// An import is a step even if it changes no setting.
    enum class Kind { Change, Cue, Import };

    struct Step {
        Layers before;
        Layers after;
        Kind kind;
    };

    [[nodiscard]] QVariant beneath(const QString& key) const {
        return file.value(key, SettingsTable::require(key).fallback);
    }
    [[nodiscard]] QVariant lasting(const QString& key) const {
        return now.onTrial.value(key, now.ofChosen.value(key, now.own.value(key, beneath(key))));
    }
    [[nodiscard]] QVariant inForce(const QString& key) const {
        const Values& preset = now.passing ? now.ofPassing : now.ofChosen;
        return now.live.value(key, now.onTrial.value(key, preset.value(key, now.own.value(key, beneath(key)))));
    }

    void choose(const QString& key, const QVariant& value) {
        for (Values* layer : {&now.own, &now.ofChosen, &now.ofPassing, &now.onTrial, &now.live}) {
            layer->remove(key);
        }
        if (value != beneath(key)) {
            now.own.insert(key, value);
        }
        if (key == "picture.file" && value != "") {
            for (Values* preset : {&now.ofChosen, &now.ofPassing}) {
                if (preset->contains("picture.text")) {
                    preset->insert("picture.text", "");
                }
            }
        }
    }

    void reset(const QString& key) {
        Values& preset = now.passing ? now.ofPassing : now.ofChosen;
        if (preset.contains(key)) {
            preset.insert(key, SettingsTable::require(key).fallback);
            now.live.remove(key);
        } else {
            choose(key, SettingsTable::require(key).fallback);
        }
    }

    void choosePreset(const edits::ChoosePreset& preset) {
        now = {.own = now.own, .chosen = preset.name, .ofChosen = preset.values, .onTrial = now.onTrial};
    }

    /// After a change at the glass of a key that goes on trial, whose own value was in `before`.
    void putOnTrial(const QString& key, const Layers& before) {
        if (const QVariant wanted = now.own.value(key, beneath(key)); wanted != before.own.value(key, beneath(key))) {
            choose(key, before.own.value(key, beneath(key)));
            now.onTrial.insert(key, wanted);
        }
    }

    /// For what no undo takes back.
    template <typename Change> void always(const Change& change) {
        change(now);
        for (auto& [before, after, kind] : steps) {
            change(before);
            change(after);
        }
    }

    /// Drops each live value whose lasting one is not as it was in `earlier`.
    void dropLiveValuesChangedSince(const SettingsModel& earlier) {
        now.live.removeIf([&](const auto& value) { return lasting(value.key()) != earlier.lasting(value.key()); });
    }

    /// Returns false if no step would change anything.
    bool undo() {
        const SettingsModel earlier = *this;
        bool undone = false;
        for (; !steps.empty() && !undone; steps.pop_back()) {
            const auto& [before, after, kind] = steps.back();
            const Values live = now.live;
            now = before;
            now.live = live;
            dropLiveValuesChangedSince(earlier);
            for (const QString& key : before.live.keys()) {
                if (!after.live.contains(key)) {
                    now.live.insert(key, before.live[key]);
                }
            }
            undone = now != earlier.now || kind == Kind::Import;
        }
        return undone;
    }

    Values file;
    Layers now;
    std::vector<Step> steps;
};

} // namespace gravwall::testing
