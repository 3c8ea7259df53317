#include "app/control/Limits.h"

#include "app/core/base/Errors.h"
#include "app/core/settings/keys/DisplayKeys.h"

#include <QLocale>

#include <cmath>

namespace gravwall {

double Limits::numberOf(const Setting& setting, const Settings& settings) const {
    if (settings.value(setting) != kAuto || m_pacing == nullptr) {
        return settings.value(setting).toDouble();
    }
    const Quality chosen = m_pacing->quality();
    return &setting == &keys::kParticleCount ? static_cast<double>(chosen.particles) : chosen.renderScale;
}

double Limits::ceilingOf(const Setting& setting, const Settings& settings) const {
    if (&setting != &keys::kParticleCount || m_pacing == nullptr) {
        return setting.range.high;
    }
    // With too many particles the wall could no longer time a knock.
    return std::max(std::floor(m_pacing->governor().maxOperableParticles()), numberOf(setting, settings));
}

void Limits::check(const Setting& setting, const QVariant& value, const Settings& settings) const {
    if (const double ceiling = ceilingOf(setting, settings);
        value.typeId() == QMetaType::Double && value.toDouble() > ceiling) {
        throw BadInput(tr("Above about %1 this wall would be too slow to operate. A larger count can go in the "
                          "operator's file, as particles.count.")
                           .arg(QLocale(QLocale::English).toString(static_cast<qlonglong>(ceiling))));
    }
    if (&setting == &keys::kEngine) {
        checkEngine(keys::kEngine.read(value));
    }
}

void Limits::checkEngine(EngineChoice engine) const {
    if (engine == EngineChoice::Gpu && m_backend != nullptr && m_backend->lacksDriver) {
        throw BadInput(tr("The wall would not start with engine.backend on the GPU engine: %1.").arg(m_backend->cause));
    }
}

} // namespace gravwall
