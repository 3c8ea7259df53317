#include "app/wall/input/Calibrations.h"

#include "app/wall/input/PanelNames.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace gravwall {
namespace {

constexpr qsizetype kMostHeard = 64;
/// An idle tracker usually reports once a second.
constexpr double kSilenceSeconds = 2;

std::optional<QTransform> mapFrom(const QJsonValue& saved) {
    const QJsonArray numbers = saved.toArray();
    const auto at = [&](int index) { return numbers.at(index).toDouble(); };
    if (numbers.size() != 9 ||
        !std::all_of(numbers.begin(), numbers.end(), [](const QJsonValue& number) { return number.isDouble(); })) {
        return std::nullopt;
    }
    const QTransform map(at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8));
    return map.isInvertible() ? std::optional(map) : std::nullopt;
}

} // namespace

Calibrations::Calibrations(StateFolder& folder) : m_folder(folder) {
    load();
    connect(&folder, &StateFolder::edited, this, &Calibrations::load);
}

void Calibrations::load() {
    const FileContents file = m_folder.file(StateFolder::kCalibration);
    const QJsonObject stored = QJsonDocument::fromJson(file.bytes).object();
    const QJsonValue panels = stored.value("panels");
    if (panels.isObject() || !file.exists) {
        m_panels = panels.toObject();
        m_oldestFirst = stored.value("oldest_first").toVariant().toStringList();
    }
    const bool sound = panels.isObject() && std::all_of(m_panels.constBegin(), m_panels.constEnd(),
                                                        [](const QJsonValue& map) { return mapFrom(map).has_value(); });
    m_fault =
        sound || !file.exists || !file.failure.isEmpty()
            ? file.failure
            : m_folder.pathOf(StateFolder::kCalibration) + ": the file is damaged; calibrate the touch panels again";
}

std::optional<QTransform> Calibrations::fit(const QPolygonF& reported, const QPolygonF& targets) {
    // Around a convex shape every turn goes the same way: either way, since a frame may be flipped.
    constexpr double kSlightestTurn = 0.005;
    int turns = 0;
    for (int i = 0; i < 4; ++i) {
        const QPointF in = reported[(i + 1) % 4] - reported[i];
        const QPointF out = reported[(i + 2) % 4] - reported[(i + 1) % 4];
        const double turn = in.x() * out.y() - in.y() * out.x();
        turns += static_cast<int>(turn > kSlightestTurn) - static_cast<int>(turn < -kSlightestTurn);
    }
    QTransform map;
    return std::abs(turns) == 4 && QTransform::quadToQuad(reported, targets, map) ? std::optional(map) : std::nullopt;
}

void Calibrations::noteHeard(double now, const QString& panel) {
    if (!m_heard.contains(panel) && m_heard.size() >= kMostHeard) {
        m_heard.erase(
            std::min_element(m_heard.begin(), m_heard.end(), [](Heard a, Heard b) { return a.last < b.last; }));
    }
    ++m_reports;
    const bool stayed = m_heard.contains(panel) && now - m_heard[panel].lastAt < kSilenceSeconds;
    m_heard.insert(panel, {stayed ? m_heard[panel].first : m_reports, m_reports, now});
}

QString Calibrations::formerNameOf(const QString& panel) const {
    const qint64 cameAt = m_heard.value(panel, {.first = m_reports}).first;
    const QString lasting = lastingName(panel);
    QStringList names = m_panels.keys();
    names.removeIf(
        [&](const QString& name) { return m_heard.value(name).last > cameAt || lastingName(name) != lasting; });
    // One that has been heard since the wall started is more likely a twin that is idle.
    const auto likelihood = [&](const QString& name) {
        return std::pair(!m_heard.contains(name), m_oldestFirst.indexOf(name));
    };
    return names.isEmpty() ? QString() : *std::ranges::max_element(names, {}, likelihood);
}

std::optional<QTransform> Calibrations::mapFor(const QString& panel) const {
    if (m_trials.contains(panel)) {
        return m_trials[panel];
    }
    return mapFrom(m_panels.value(m_panels.contains(panel) ? panel : formerNameOf(panel)));
}

void Calibrations::keepTrial() {
    if (m_trials.isEmpty()) {
        return;
    }
    for (auto map = m_trials.cbegin(); map != m_trials.cend(); ++map) {
        m_panels[map.key()] = QJsonArray{map->m11(), map->m12(), map->m13(), map->m21(), map->m22(),
                                         map->m23(), map->m31(), map->m32(), map->m33()};
        m_oldestFirst.removeAll(map.key());
        m_oldestFirst.append(map.key());
    }
    m_trials.clear();
    save();
}

void Calibrations::clear() {
    m_panels = {};
    m_oldestFirst.clear();
    save();
}

void Calibrations::save() {
    const QJsonObject stored{
        {"format", 1}, {"panels", m_panels}, {"oldest_first", QJsonArray::fromStringList(m_oldestFirst)}};
    m_folder.write(StateFolder::kCalibration, QJsonDocument(stored).toJson());
    m_fault.clear();
}

} // namespace gravwall
