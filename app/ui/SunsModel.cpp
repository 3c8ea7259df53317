#include "app/ui/SunsModel.h"

#include "app/core/base/Wording.h"
#include "app/core/settings/Slider.h"
#include "app/core/settings/keys/PhysicsKeys.h"
#include "app/ui/Attempt.h"

namespace gravwall {
namespace {

const Setting& sunStrength() {
    return keys::kSuns.columns.back();
}

QList<double> sunAt(QPointF place, double strength) {
    const auto tidy = [](double fraction) { return std::round(100 * std::clamp(fraction, 0.0, 1.0)) / 100; };
    return {tidy(place.x()), tidy(place.y()), strength};
}

} // namespace

SunsModel::SunsModel(Operation& operation) : m_editor(operation.control().editor), m_access(operation.access()) {
    connect(&operation.control().store, &SettingsStore::changed, this, &SunsModel::changed);
}

NumberRows SunsModel::rows() const {
    return m_editor.settings()[keys::kSuns];
}

QString SunsModel::save(const NumberRows& suns, bool continues) {
    return attempt([&] {
        m_editor.adjust(m_access.role(), {{keys::kSuns.key, Domain<NumberRows>::written(suns)}},
                        continues ? UndoGroup::Previous : UndoGroup::New);
    });
}

QString SunsModel::edit(int index, bool continues, const std::function<void(NumberRows&)>& change) {
    NumberRows suns = rows();
    if (index < 0 || index >= suns.size()) {
        return {};
    }
    change(suns);
    return save(suns, continues);
}

QString SunsModel::add(QPointF place) {
    return save(rows() + NumberRows{sunAt(place, sunStrength().fallback.toDouble())});
}

QString SunsModel::move(int index, QPointF place, bool continues) {
    return edit(index, continues, [&](NumberRows& suns) { suns[index] = sunAt(place, suns[index].back()); });
}

QString SunsModel::slideStrength(int index, qreal fraction, bool continues) {
    return edit(index, continues,
                [&](NumberRows& suns) { suns[index].back() = Slider(sunStrength()).valueAt(fraction); });
}

QString SunsModel::remove(int index) {
    return edit(index, false, [&](NumberRows& suns) { suns.removeAt(index); });
}

QList<QPointF> SunsModel::places() const {
    QList<QPointF> all;
    for (const QList<double>& sun : rows()) {
        all.append({sun[0], sun[1]});
    }
    return all;
}

QStringList SunsModel::strengths() const {
    QStringList all;
    for (const QList<double>& sun : rows()) {
        all.append(numberText(sun.back()));
    }
    return all;
}

QList<qreal> SunsModel::fractions() const {
    QList<qreal> all;
    for (const QList<double>& sun : rows()) {
        all.append(Slider(sunStrength()).fractionOf(sun.back()));
    }
    return all;
}

} // namespace gravwall
