#include "app/wall/show/SceneFile.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Files.h"
#include "app/core/base/Toml.h"
#include "app/core/base/Wording.h"

#include <algorithm>
#include <cmath>

namespace gravwall {
namespace {

/// Far beyond any use, and far short of where a float overflows.
constexpr double kLargestNumber = 1e6;

class SceneReader {
public:
    explicit SceneReader(QString name) : m_name(std::move(name)) {}

    Scene read(const TomlNode& root) {
        const auto parts = members(root, {"hand", "touch", "particle"});
        Scene scene;
        for (const TomlNode& hand : tables(parts[0], "hand")) {
            scene.paths.push_back(readPath(hand, "hand"));
        }
        for (const TomlNode& touch : tables(parts[1], "touch")) {
            scene.touches.push_back(readPath(touch, "touch"));
        }
        for (const TomlNode& particle : tables(parts[2], "particle")) {
            scene.particles.push_back(readParticle(particle));
        }
        checkCrowding();
        return scene;
    }

private:
    [[noreturn]] void reject(int line, const QString& cause) const {
        throw BadInput(QString("%1:%2: %3").arg(m_name, QString::number(line), cause));
    }

    /// The table's values for `keys`, in that order, or null. It may hold no others.
    [[nodiscard]] std::vector<const TomlNode*> members(const TomlNode& table, const QStringList& keys) const {
        std::vector<const TomlNode*> found(keys.size());
        for (const TomlNode& child : table.children) {
            const qsizetype index = keys.indexOf(child.key.toLower());
            if (index < 0) {
                reject(
                    child.line,
                    QString(R"(there is no key "%1" here; %2)").arg(printable(child.key), didYouMean(child.key, keys)));
            }
            if (found[index] != nullptr) {
                reject(child.line, keys[index] + " is given twice, in different letter case");
            }
            found[index] = &child;
        }
        return found;
    }

    const std::vector<TomlNode>& tables(const TomlNode* list, const QString& key) const {
        static const std::vector<TomlNode> none;
        if (list == nullptr) {
            return none;
        }
        const auto isTable = [](const TomlNode& node) { return node.type == TomlNode::Type::Table; };
        if (list->type != TomlNode::Type::Array ||
            !std::all_of(list->children.begin(), list->children.end(), isTable)) {
            reject(list->line, QString("start each %1 with the line [[%1]], in double brackets").arg(key));
        }
        return list->children;
    }

    [[nodiscard]] std::vector<double> numbers(const TomlNode& node, const QString& what,
                                              const QStringList& names) const {
        if (node.type != TomlNode::Type::Array || std::ssize(node.children) != names.size()) {
            reject(node.line, QString("%1 is %2; it must be [%3], with decimal points and not commas")
                                  .arg(what, printable(node.source()), names.join(", ")));
        }
        std::vector<double> values;
        for (const TomlNode& child : node.children) {
            const bool numeric =
                child.scalar.typeId() == QMetaType::Double || child.scalar.typeId() == QMetaType::LongLong;
            if (!numeric || !(std::abs(child.scalar.toDouble()) <= kLargestNumber)) {
                reject(child.line, QString("%1 holds %2; it must be a number from -%3 to %3")
                                       .arg(what, printable(child.source()), numberText(kLargestNumber)));
            }
            values.push_back(child.scalar.toDouble());
        }
        return values;
    }

    HandPath readPath(const TomlNode& hand, const QString& kind) {
        const TomlNode* points = members(hand, {"path"})[0];
        if (points == nullptr || points->type != TomlNode::Type::Array || points->children.empty()) {
            reject(points == nullptr ? hand.line : points->line, "a " + kind + " needs path = [[seconds, x, y], ...]");
        }
        HandPath path;
        for (const TomlNode& point : points->children) {
            const std::vector<double> values = numbers(point, "a point of the path", {"seconds", "x", "y"});
            const double earliest = path.empty() ? 0 : path.back().seconds;
            if (values[0] < earliest) {
                reject(point.line, QString("the path goes back in time, from %1 s to %2 s")
                                       .arg(numberText(earliest), numberText(values[0])));
            }
            path.push_back({values[0], {values[1], values[2]}});
        }
        m_events.emplace_back(path.front().seconds, false, hand.line);
        m_events.emplace_back(path.back().seconds, true, hand.line);
        return path;
    }

    [[nodiscard]] Particle readParticle(const TomlNode& table) const {
        const auto parts = members(table, {"position", "velocity"});
        if (parts[0] == nullptr) {
            reject(table.line, "a particle needs position = [x, y]");
        }
        const auto pair = [&](const TomlNode& node) {
            const std::vector<double> values = numbers(node, node.key, {"x", "y"});
            return glm::vec2(values[0], values[1]);
        };
        return {pair(*parts[0]), parts[1] == nullptr ? glm::vec2(0) : pair(*parts[1])};
    }

    void checkCrowding() {
        std::ranges::sort(m_events);
        std::size_t down = 0;
        for (const auto& [seconds, lifts, line] : m_events) {
            down = lifts ? down - 1 : down + 1;
            if (down > kMaxHands) {
                reject(line, QString("more than the limit of %1 hands are down at %2 s").arg(kMaxHands).arg(seconds));
            }
        }
    }

    QString m_name;
    std::vector<std::tuple<double, bool, int>> m_events; ///< Time, whether a hand or a touch lifts, and its line.
};

} // namespace

Scene readScene(const QString& path) {
    return parseScene(readFile(path, kMaxSceneBytes), path);
}

Scene parseScene(const QByteArray& bytes, const QString& name) {
    return SceneReader(name).read(parseToml(bytes, name, [](const QString& /*line*/) { return true; }));
}

} // namespace gravwall
