#pragma once

#include "app/control/SettingsEditor.h"
#include "app/wall/input/RoomSurvey.h"

namespace gravwall {

/// Learns the empty room: runs a survey, and adds its zones to touch.ignore as one step for undo.
class RoomLearning {
    Q_DECLARE_TR_FUNCTIONS(RoomLearning)

public:
    RoomLearning(SettingsEditor& editor, Clock clock) : m_editor(editor), m_clock(std::move(clock)) {}

    /// Starts again if it is under way. Throws if that role cannot change the zones.
    void start(Role role);
    /// Call several times a second.
    void tick(const std::vector<FilteredContact>& contacts, glm::vec2 worldSize);

    /// 0 unless it is under way.
    [[nodiscard]] int secondsLeft() const;
    /// For the operator: what it is doing, or how it has last ended.
    [[nodiscard]] QString news() const;

private:
    /// Returns the news of it.
    QString add(const NumberRows& found);

    SettingsEditor& m_editor;
    Clock m_clock;
    Role m_role = Role::Visitor;
    std::optional<RoomSurvey> m_survey;
    QString m_outcome;
};

} // namespace gravwall
