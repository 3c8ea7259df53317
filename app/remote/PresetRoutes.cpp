#include "app/remote/PresetRoutes.h"

#include "app/control/PresetSummary.h"
#include "app/core/base/Futures.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/keys/EdgeKeys.h"
#include "app/remote/ChangeRoute.h"
#include "app/remote/Cue.h"
#include "app/remote/TableJson.h"
#include "app/wall/scenery/PictureLibrary.h"
#include "app/wall/scenery/SceneryOrder.h"

#include <QBuffer>
#include <QJsonArray>

namespace gravwall {
namespace {

constexpr int kPreviewQuality = 85;

QJsonObject edgesAsJson(const Settings& settings) {
    QJsonObject edges{{"words", edgesInWords(settings)}};
    for (const keys::EdgeKeys& edge : keys::kEdges) {
        edges.insert(edge.side, settings.value(edge.mode).toString());
    }
    return edges;
}

QJsonValue sourceAsJson(PresetSource source) {
    switch (source) {
    case PresetSource::None: break;
    case PresetSource::Chosen: return "chosen";
    case PresetSource::Schedule: return "schedule";
    case PresetSource::Staff: return "staff";
    }
    return {};
}

/// Answers with the list of presets and with their previews. A wall may have thousands of presets, so the main thread
/// only copies them. The list is made on a pool, and kept for as long as it is true.
class PresetCatalogue : public QObject {
public:
    explicit PresetCatalogue(Control& control) : m_control(control) {}

    void sendList(const Reply& reply, const QStringList& remarks = {}) {
        withListing([reply, remarks](const Listing& listing) {
            Response response = listing.response;
            response.remarks = remarks;
            reply(response);
        });
    }

    void sendPreview(const QString& id, const Reply& reply) {
        withListing([this, id, reply](const Listing& listing) {
            const auto job = [this, id, settings = listing.settingsOfPreview(id)]() noexcept {
                platform::lowerThreadPriority();
                return settings ? Response::of([&] { return previewAsJpeg(*settings); })
                                : Response::error(Response::NotFound, "the wall has no preview " + printable(id));
            };
            m_drawingPool.run(job).then(this, [reply](const Response& response) noexcept { reply(response); });
        });
    }

private:
    struct Listing {
        Settings settings;
        std::vector<Preset> presets;
        QString previewsVersion{};
        Response response{};
        QHash<QString, const Preset*> presetByPreview{}; ///< Null stands for the wall with no preset.

        [[nodiscard]] std::optional<Settings> settingsOfPreview(const QString& id) const {
            const Preset* preset = presetByPreview.value(id);
            return presetByPreview.contains(id)
                       ? std::optional(
                             previewedWith(preset == nullptr ? edits::ChoosePreset() : preset->choice(), settings))
                       : std::nullopt;
        }
    };

    /// Calls `use` on the main thread.
    void withListing(const std::function<void(const Listing&)>& use) {
        const auto wanted = std::make_shared<Listing>(Listing{m_control.settings(), m_control.presets.all()});
        const auto job = [this, wanted, schedule = m_control.scheduler.schedule(),
                          folder = picturesFolderOf(m_control.sources())]() noexcept {
            platform::lowerThreadPriority();
            wanted->previewsVersion = versionOf(folder) + m_control.previews.idOf(wanted->settings);
            if (!m_latest || m_latest->settings != wanted->settings || m_latest->presets != wanted->presets ||
                m_latest->previewsVersion != wanted->previewsVersion) {
                fillIn(*wanted, schedule);
                m_latest = wanted;
            }
            return m_latest;
        };
        m_listingPool.run(job).then(this,
                                    [use](const std::shared_ptr<const Listing>& listing) noexcept { use(*listing); });
    }

    void fillIn(Listing& listing, const PresetSchedule& schedule) const {
        const Settings& now = listing.settings;
        const auto cardOf = [&](const Preset* preset) {
            const edits::ChoosePreset choice = preset == nullptr ? edits::ChoosePreset() : preset->choice();
            const Settings shown = previewedWith(choice, now);
            const QString id = m_control.previews.idOf(shown);
            listing.presetByPreview.insert(id, preset);
            return QJsonObject{{"preview", id},
                               {"edges", edgesAsJson(shown)},
                               {"colours", swatchOf(shown)},
                               {"changes", changesOf(choice, now)}};
        };
        const QString chosen = Presets::folded(now.preset());
        QString inUse = now.preset();
        QJsonArray cards;
        for (const Preset& preset : listing.presets) {
            QJsonObject card = cardOf(&preset);
            card.insert("name", preset.name);
            card.insert("description", preset.description);
            card.insert("built_in", preset.builtIn);
            card.insert("has_idle", preset.hasIdle());
            card.insert("in_schedule", schedule.names(preset));
            cards.append(card);
            inUse = Presets::folded(preset.name) == chosen ? preset.name : inUse;
        }
        listing.response = Response::json({{"in_use", inUse.isEmpty() ? QJsonValue() : inUse},
                                           {"source", sourceAsJson(sourceOfPreset(now))},
                                           {"own", cardOf(nullptr)},
                                           {"presets", cards}});
    }

    [[nodiscard]] Response previewAsJpeg(const Settings& settings) const {
        Response response{.type = "image/jpeg"};
        QBuffer buffer(&response.body);
        if (!m_control.previews.imageOf(m_control.previews.offer(settings)).save(&buffer, "jpeg", kPreviewQuality)) {
            throw Failure("the preview cannot be saved as a JPEG");
        }
        return response;
    }

    Control& m_control;
    std::shared_ptr<const Listing> m_latest; ///< Only the listing pool's thread uses it.
    NamedPool m_listingPool{"preset list"};
    NamedPool m_drawingPool{"preset previews"};
};

bool switchIn(const QJsonObject& body, const QString& key, bool fallback) {
    if (body.contains(key) && !body[key].isBool()) {
        throw BadInput(QString(R"(the body must give "%1" as true or false)").arg(key));
    }
    return body[key].toBool(fallback);
}

void updateOrRename(Control& control, const Request& request) {
    const Preset preset = control.presets.require(request.path);
    const QJsonObject body = request.object();
    if (switchIn(body, "update", false) == body.contains("name")) {
        throw BadInput(R"(the body must give either a new "name", or "update" as true)");
    }
    if (body.contains("name")) {
        control.library.rename(request.role, preset, textIn(body, "name"));
    } else {
        control.library.update(request.role, preset, switchIn(body, "with_idle", preset.hasIdle()));
    }
}

} // namespace

void addPresetRoutes(Api& api, Control& control) {
    const auto catalogue = std::make_shared<PresetCatalogue>(control);
    const auto thenList = [&](const std::function<void(const Request&)>& verb) -> Api::Handler {
        return [catalogue, change = changing(control, silent(verb), [] { return QJsonObject(); })](
                   const Request& request, const Reply& reply) {
            change(request, [catalogue, reply](const Response& saved) {
                saved.status == Response::Ok ? catalogue->sendList(reply, saved.remarks) : reply(saved);
            });
        };
    };
    const auto ofNamedPreset = [&](const Api::Handler& handler) -> Api::Handler {
        return [&control, handler](const Request& request, const Reply& reply) {
            control.presets.find(request.path) != nullptr
                ? handler(request, reply)
                : reply(Response::error(Response::NotFound, "the wall has no preset " + printable(request.path)));
        };
    };
    const auto choose = [&](const Request& request) {
        if (const QJsonObject body = request.object(); body["name"].isNull()) {
            control.library.leave(request.role);
        } else {
            control.library.choose(request.role, presetMeantBy(textIn(body, "name").simplified(), control.presets));
        }
    };
    const auto save = [&](const Request& request) {
        const QJsonObject body = request.object();
        control.library.save(request.role, textIn(body, "name"), switchIn(body, "with_idle", false));
    };
    const auto remove = [&](const Request& request) {
        control.library.remove(request.role, control.presets.require(request.path));
    };
    api.add("GET", "/api/presets", [catalogue](const Request&, const Reply& reply) { catalogue->sendList(reply); });
    api.add("GET", "/api/previews/",
            [catalogue](const Request& request, const Reply& reply) { catalogue->sendPreview(request.path, reply); });
    api.add("POST", "/api/preset", thenList(choose));
    api.add("POST", "/api/presets", thenList(save));
    api.add("POST", "/api/presets/", ofNamedPreset(thenList(std::bind_front(updateOrRename, std::ref(control)))));
    api.add("DELETE", "/api/presets/", ofNamedPreset(thenList(remove)));
}

} // namespace gravwall
