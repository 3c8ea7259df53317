#pragma once

#include "app/control/Operation.h"
#include "app/ui/PresetPreviews.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// One card of the gallery of presets.
struct PresetEntry {
    Q_GADGET
    QML_VALUE_TYPE(presetEntry)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString description MEMBER description CONSTANT)
    Q_PROPERTY(QString changes MEMBER changes CONSTANT)
    Q_PROPERTY(bool builtIn MEMBER builtIn CONSTANT)
    Q_PROPERTY(bool hasIdle MEMBER hasIdle CONSTANT)
    Q_PROPERTY(bool inUse MEMBER inUse CONSTANT)
    Q_PROPERTY(bool scheduled MEMBER scheduled CONSTANT)
    Q_PROPERTY(bool forToday MEMBER forToday CONSTANT)

public:
    QString name;
    QString description;
    QString changes; ///< The labels of the settings that choosing the preset would change.
    bool builtIn = true;
    bool hasIdle = false;
    bool inUse = false;
    bool scheduled = false; ///< In use because the schedule chose it.
    bool forToday = false;  ///< In use because the staff chose it.
};

/// The presets as the panel shows them. Functions that return a string return what went wrong, or nothing.
class PresetList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.presets.")
    /// The first entry stands for the operator's own settings, and the presets follow it.
    Q_PROPERTY(QList<gravwall::PresetEntry> entries READ entries NOTIFY changed)

public:
    explicit PresetList(Operation& operation);

    /// The picture of an entry, which is drawn when it is first loaded.
    Q_INVOKABLE QUrl previewOf(int index);

    Q_INVOKABLE QString apply(int index);
    Q_INVOKABLE QString save(const QString& name, bool withIdle);
    Q_INVOKABLE QString update(int index, bool withIdle);
    Q_INVOKABLE QString rename(int index, const QString& name);
    Q_INVOKABLE QString remove(int index);

    [[nodiscard]] QList<PresetEntry> entries() const;
    [[nodiscard]] PresetPreviews& previews() { return m_previews; }

signals:
    void changed();

private:
    [[nodiscard]] const Preset& at(int index) const;

    const SettingsStore& m_store;
    const Presets& m_presets;
    PresetLibrary& m_library;
    const Access& m_access;
    PresetPreviews m_previews;
};

} // namespace gravwall
