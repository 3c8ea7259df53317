#include "app/remote/TableJson.h"

#include "app/core/settings/Labels.h"
#include "app/core/settings/Pages.h"
#include "app/core/settings/Parameters.h"
#include "app/core/settings/Slider.h"
#include "app/core/settings/keys/EdgeKeys.h"
#include "app/core/settings/keys/IdleKeys.h"
#include "app/core/settings/keys/LookKeys.h"

namespace gravwall {
namespace {

constexpr int kSliderSteps = 100;
constexpr int kSwatchColours = 8;

const char* kindOf(const Setting& row) {
    if (row.namesPicture || row.sample == Sample::OwnColours) {
        return row.namesPicture ? "picture" : "colours";
    }
    switch (row.kind) {
    case Setting::Kind::Number:
    case Setting::Kind::Integer: return row.choices.isEmpty() ? "number" : "choice";
    case Setting::Kind::Switch: return "switch";
    case Setting::Kind::Choice: return "choice";
    case Setting::Kind::Text:
        return row.inPresets == InPresets::Subject || &row == &keys::kInvitation ? "lines" : "text";
    case Setting::Kind::List: return "list";
    case Setting::Kind::Integers: return "integers";
    case Setting::Kind::Rows: return "rows";
    }
    return "";
}

QJsonArray stopsOf(const Setting& row, double ceiling) {
    // Working them all out takes most of a frame.
    static QMap<QString, std::pair<double, QJsonArray>> known;
    auto& [knownCeiling, stops] = known[row.key];
    if (!stops.isEmpty() && knownCeiling == ceiling) {
        return stops;
    }
    knownCeiling = ceiling;
    stops = {};
    if (row.range.zeroIsOff) {
        stops.append(0);
    }
    for (int step = 0; step <= kSliderSteps; ++step) {
        const double value = Slider(row).valueAt(1.0 * step / kSliderSteps);
        if (value <= ceiling && (stops.isEmpty() || value != stops.last().toDouble())) {
            stops.append(value);
        }
    }
    return stops;
}

QJsonArray choicesOf(const Setting& row, const Settings& settings) {
    QJsonArray choices;
    for (const QString& choice : row.choices) {
        QJsonObject about{{"value", QJsonValue::fromVariant(row.validated(choice))}, {"label", row.labelOf(choice)}};
        if (row.sample == Sample::Palettes) {
            about["colours"] = QJsonArray::fromStringList(coloursOf(settings, choice, kSwatchColours));
        }
        choices.append(about);
    }
    return choices;
}

QString groupOf(const Setting& row) {
    for (const keys::EdgeKeys& edge : keys::kEdges) {
        if (&row == &edge.mode || &row == &edge.restitution || &row == &edge.friction) {
            return edge.side;
        }
    }
    return {};
}

QJsonObject rowOf(const Setting& row, const Control& control, Role role) {
    const Settings& settings = control.settings();
    QJsonObject about{{"key", row.key},
                      {"kind", kindOf(row)},
                      {"group", groupOf(row)},
                      {"label", translated(row.label)},
                      {"help", translated(row.help)},
                      {"unit", translated(row.unit)},
                      {"allowed", row.allowed()},
                      {"unset", QJsonValue::fromVariant(row.disclosed(settings.beneathSaved(row)))},
                      {"rare", row.rare || (!row.hasTile && row.sample != Sample::Places)},
                      {"full_label", fullLabelOf(row)},
                      {"locked", control.editor.whyLocked(role, row)},
                      {"choices", choicesOf(row, settings)}};
    if (about["kind"] == "number") {
        about["stops"] = stopsOf(row, control.editor.limits().ceilingOf(row, settings));
        about["has_slider"] = row.hasSlider;
        about["whole"] = row.kind == Setting::Kind::Integer;
        about["allows_auto"] = row.range.allowsAuto;
    }
    if (row.kind == Setting::Kind::Rows) {
        QJsonArray columns;
        for (const Setting& column : row.columns) {
            columns.append(QJsonObject{{"label", translated(column.label)}, {"usual", column.fallback.toDouble()}});
        }
        about["columns"] = columns;
        about["has_places"] = row.sample == Sample::Places;
        about["has_sizes"] = row.sample == Sample::Places && row.columns.size() > 2 && row.columns[2].key == "width";
    }
    if (row.kind == Setting::Kind::List || row.kind == Setting::Kind::Rows) {
        about["fewest"] = row.range.low;
        about["most"] = row.range.high;
    }
    return about;
}

} // namespace

QJsonObject tableOf(const Control& control, Role role) {
    std::map<Page, QJsonArray> rows;
    for (const Setting& row : SettingsTable::rows()) {
        rows[row.page].append(rowOf(row, control, role));
    }
    QJsonArray pages;
    for (const auto& [page, settings] : rows) {
        pages.append(QJsonObject{{"name", nameOf(page)}, {"title", titleOf(page)}, {"settings", settings}});
    }
    return {{"may_change", role >= Role::Network}, {"host", QSysInfo::machineHostName()}, {"pages", pages}};
}

QJsonArray swatchOf(const Settings& settings) {
    return QJsonArray::fromStringList(coloursOf(settings, settings[keys::kPalette], kSwatchColours));
}

} // namespace gravwall
