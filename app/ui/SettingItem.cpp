#include "app/ui/SettingItem.h"

#include "app/core/settings/Labels.h"
#include "app/core/settings/Slider.h"
#include "app/core/settings/keys/IdleKeys.h"
#include "app/ui/Attempt.h"

namespace gravwall {

SettingItem::SettingItem(Operation& operation, SettingsTable::Rows rows, QObject* parent)
    : QObject(parent), m_store(operation.control().store), m_editor(operation.control().editor),
      m_access(operation.access()), m_setting(rows.front()), m_rows(std::move(rows)), m_freeRows(m_rows) {
    std::erase_if(m_freeRows, [&](const Setting& row) { return !m_editor.whyLocked(Role::Operator, row).isEmpty(); });
    connect(&m_store, &SettingsStore::changed, this, &SettingItem::changed);
}

QVariant SettingItem::value() const {
    const QVariant first = m_store.settings().value(m_setting);
    const bool same =
        std::ranges::all_of(m_rows, [&](const Setting& row) { return m_store.settings().value(row) == first; });
    return same ? m_setting.disclosed(first) : QVariant();
}

QString SettingItem::set(const QVariant& value, bool continues) {
    Values values;
    for (const Setting& row : m_freeRows) {
        values.insert(row.key, value);
    }
    return attempt([&] { m_editor.set(m_access.role(), values, continues ? UndoGroup::Previous : UndoGroup::New); });
}

QString SettingItem::enter(const QString& text) {
    return set(text);
}

void SettingItem::slide(qreal fraction, bool continues) {
    const Slider slider(m_setting);
    const double wanted = slider.valueAt(std::min(fraction, slider.fractionOf(ceiling())));
    set(wanted > ceiling() ? slider.stepped(wanted, -1) : wanted, continues);
}

void SettingItem::step(int direction, bool continues) {
    set(Slider(m_setting).stepped(number(), direction), continues);
}

void SettingItem::reset() {
    Values values;
    for (const Setting& row : m_freeRows) {
        values.insert(row.key, row.fallback);
    }
    attempt([&] { m_editor.adjust(m_access.role(), values); });
}

void SettingItem::giveBack() {
    QStringList keys;
    for (const Setting& row : overridingRows()) {
        keys.append(row.key);
    }
    attempt([&] { m_editor.unset(m_access.role(), keys); });
}

SettingItem::Editor SettingItem::editor() const {
    if (m_setting.sample == Sample::Screens) {
        return ScreenEditor;
    }
    if (!choices().isEmpty()) {
        return ChoiceEditor;
    }
    return m_setting.kind == Setting::Kind::Number || m_setting.kind == Setting::Kind::Integer ? NumberEditor
                                                                                               : TextEditor;
}

QStringList SettingItem::choices() const {
    return m_setting.kind == Setting::Kind::Switch ? QStringList{"false", "true"} : m_setting.choices;
}

bool SettingItem::takesLines() const {
    return &m_setting == &keys::kInvitation;
}

QString SettingItem::text() const {
    return typedTextOf(value());
}

QString SettingItem::displayOf(const QVariant& value) const {
    return value.isValid() ? screenTextOf(m_setting, value) : tr("Mixed");
}

QString SettingItem::display() const {
    return displayOf(value());
}

QString SettingItem::displayWithUnit() const {
    // A list is too long for its tile, and a word such as Off has no unit.
    if (const qsizetype entries = value().toStringList().size(); entries > 1 && m_setting.kind == Setting::Kind::List) {
        return tr("%1 entries").arg(entries);
    }
    if (const qsizetype lines = text().count('\n') + 1; lines > 1) {
        return tr("%1 lines").arg(lines);
    }
    return display() == text() ? (display() + " " + unit()).trimmed() : display();
}

qreal SettingItem::fraction() const {
    return editor() == NumberEditor ? Slider(m_setting).fractionOf(number()) : 0;
}

bool SettingItem::isDefault() const {
    return std::ranges::all_of(m_rows,
                               [&](const Setting& row) { return m_store.settings().value(row) == row.fallback; });
}

SettingsTable::Rows SettingItem::overridingRows() const {
    const Settings& settings = m_store.settings();
    SettingsTable::Rows rows = m_freeRows;
    std::erase_if(rows, [&](const Setting& row) {
        const QVariant inFile = settings.operatorFile.value(row.key);
        return inFile.isNull() ||
               (!settings.saved.own.contains(row.key) && settings.saved.presetValues.value(row.key, inFile) == inFile);
    });
    return rows;
}

QString SettingItem::fileDisplay() const {
    const SettingsTable::Rows rows = overridingRows();
    return rows.empty() ? QString() : displayOf(m_setting.disclosed(m_store.settings().beneathSaved(rows.front())));
}

} // namespace gravwall
