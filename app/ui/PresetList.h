#pragma once

#include "app/control/Operation.h"
#include "app/ui/PresetPreviews.h"

#include <QtQml/qqmlregistration.h>

namespace gravwall {

/// The presets as the panel shows them. Functions that return a string return what went wrong, or nothing.
class PresetList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.presets.")
    /// The first is no preset, but the operator's own settings. Each has name, builtIn, inUse, scheduled, forToday and
    /// a description, and what choosing it would change, as text.
    Q_PROPERTY(QVariantList entries READ entries NOTIFY changed)

public:
    PresetList(Operation& operation, bool safeMode);

    /// The picture of an entry, which is drawn when it is first loaded.
    Q_INVOKABLE QUrl previewOf(int index);

    Q_INVOKABLE QString apply(int index);
    Q_INVOKABLE QString save(const QString& name, bool withIdle);
    Q_INVOKABLE QString rename(int index, const QString& name);
    Q_INVOKABLE QString remove(int index);

    [[nodiscard]] QVariantList entries() const;
    [[nodiscard]] PresetPreviews& previews() { return m_previews; }

signals:
    void changed();

private:
    [[nodiscard]] const Preset& at(int index) const;

    Operation& m_operation;
    Control& m_control = m_operation.control();
    bool m_safeMode;
    PresetPreviews m_previews;
};

} // namespace gravwall
