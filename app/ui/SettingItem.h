#pragma once

#include "app/control/Operation.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// One setting on the screen, or the same setting of all four edges.
class SettingItem : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.tuning.")
    Q_PROPERTY(QString key READ key CONSTANT)
    Q_PROPERTY(QString label READ label CONSTANT)
    Q_PROPERTY(QString help READ help CONSTANT)
    Q_PROPERTY(QString unit READ unit CONSTANT)
    Q_PROPERTY(bool rare READ rare CONSTANT)
    Q_PROPERTY(Editor editor READ editor CONSTANT)
    Q_PROPERTY(QStringList choices READ choices CONSTANT)
    Q_PROPERTY(QString allowed READ allowed CONSTANT)
    Q_PROPERTY(bool hasSlider READ hasSlider CONSTANT)
    Q_PROPERTY(bool takesLines READ takesLines CONSTANT)
    Q_PROPERTY(bool allowsAuto READ allowsAuto CONSTANT)
    Q_PROPERTY(bool showsPalettes READ showsPalettes CONSTANT)
    /// The value as it would be typed, or empty if the four edges differ.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// The value as it is shown.
    Q_PROPERTY(QString display READ display NOTIFY changed)
    Q_PROPERTY(QString displayWithUnit READ displayWithUnit NOTIFY changed)
    Q_PROPERTY(qreal fraction READ fraction NOTIFY changed)
    Q_PROPERTY(bool isDefault READ isDefault NOTIFY changed)
    Q_PROPERTY(bool locked READ locked CONSTANT)
    Q_PROPERTY(QString whyLocked READ whyLocked CONSTANT)
    Q_PROPERTY(bool overridesFile READ overridesFile NOTIFY changed)
    Q_PROPERTY(QString fileDisplay READ fileDisplay NOTIFY changed)
    /// Whether the value has changed, but takes effect only at the next start.
    Q_PROPERTY(bool awaitsRestart READ awaitsRestart NOTIFY changed)
    /// Why the value may not mean what it was typed for, or empty.
    Q_PROPERTY(QString remark READ remark NOTIFY changed)

public:
    /// The kind of control that edits a setting.
    enum Editor { NumberEditor, ChoiceEditor, ScreenEditor, TextEditor };
    Q_ENUM(Editor)

    SettingItem(Operation& operation, SettingsTable::Rows rows, QObject* parent);

    /// Returns what is wrong with the text, or nothing.
    Q_INVOKABLE QString enter(const QString& text);
    /// With `continues`, the finger that made the change before is still down, and undo takes back both.
    Q_INVOKABLE void slide(qreal fraction, bool continues);
    Q_INVOKABLE void step(int direction, bool continues);
    Q_INVOKABLE void reset();
    /// Drops the saved value, so that the one in the operator's file counts again.
    Q_INVOKABLE void giveBack();
    Q_INVOKABLE [[nodiscard]] QString displayOf(const QVariant& value) const;

    [[nodiscard]] QString key() const { return m_setting.key; }
    [[nodiscard]] QString label() const { return translated(m_setting.label); }
    [[nodiscard]] QString help() const { return translated(m_setting.help); }
    [[nodiscard]] QString unit() const { return translated(m_setting.unit); }
    [[nodiscard]] bool rare() const { return m_setting.rare; }
    [[nodiscard]] Editor editor() const;
    [[nodiscard]] QStringList choices() const;
    [[nodiscard]] QString allowed() const { return m_setting.allowed(); }
    [[nodiscard]] bool hasSlider() const { return m_setting.hasSlider; }
    [[nodiscard]] bool takesLines() const;
    [[nodiscard]] bool allowsAuto() const { return m_setting.range.allowsAuto; }
    [[nodiscard]] bool showsPalettes() const { return m_setting.sample == Sample::Palettes; }
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString display() const;
    [[nodiscard]] QString displayWithUnit() const;
    [[nodiscard]] qreal fraction() const;
    [[nodiscard]] bool isDefault() const;
    [[nodiscard]] bool locked() const { return m_freeRows.empty(); }
    [[nodiscard]] QString whyLocked() const { return m_editor.whyLocked(Role::Operator, m_setting); }
    [[nodiscard]] bool overridesFile() const { return !overridingRows().empty(); }
    [[nodiscard]] QString fileDisplay() const;
    [[nodiscard]] bool awaitsRestart() const { return m_editor.awaitsRestart(m_setting); }
    [[nodiscard]] QString remark() const { return m_setting.doubtAbout(value()).value_or(Doubt()).remark; }

signals:
    void changed();

private:
    [[nodiscard]] QVariant value() const;
    [[nodiscard]] double number() const { return m_editor.limits().numberOf(m_setting, m_store.settings()); }
    [[nodiscard]] double ceiling() const { return m_editor.limits().ceilingOf(m_setting, m_store.settings()); }
    [[nodiscard]] SettingsTable::Rows overridingRows() const;
    QString set(const QVariant& value, bool continues = false);

    const SettingsStore& m_store;
    SettingsEditor& m_editor;
    const Access& m_access;
    const Setting& m_setting;
    SettingsTable::Rows m_rows;
    SettingsTable::Rows m_freeRows; ///< The rows that are not locked.
};

} // namespace gravwall
