#include "app/remote/Screenshots.h"

#include "app/core/base/Futures.h"
#include "app/core/platform/Platform.h"

#include <QBuffer>

namespace gravwall {

Screenshots::Screenshots(Api& api, Camera camera) : m_camera(std::move(camera)) {
    api.add("GET", "/api/screenshot", [this](const Request& request, const Reply& reply) {
        Kind& kind = request.query.value("preview") == "true" ? m_preview : m_whole;
        kind.waiting.push_back({request.role, reply});
        takeIfWanted(kind);
    });
}

void Screenshots::takeIfWanted(Kind& kind) {
    if (kind.busy || kind.waiting.empty()) {
        return;
    }
    kind.busy = true;
    const auto use = [this, &kind, waiting = std::exchange(kind.waiting, {}),
                      wasAttended = m_camera.isAttended()](const QImage& picture) {
        const bool attended = wasAttended || m_camera.isAttended();
        const QTransform upright = QTransform().rotate(-m_camera.rotation());
        const auto job = [&kind, picture, upright, waiting, attended]() noexcept {
            platform::lowerThreadPriority();
            send(kind, picture.transformed(upright), waiting, attended);
        };
        m_pool.run(job).then(this, [this, &kind]() noexcept {
            QTimer::singleShot(kind.pause, this, [this, &kind] {
                kind.busy = false;
                takeIfWanted(kind);
            });
        });
    };
    m_camera.grab(kind.longestSide, use);
}

/// Encodes the picture and answers all who wait for it. Runs on the pool's thread.
void Screenshots::send(const Kind& kind, const QImage& picture, const std::vector<Waiting>& waiting, bool attended) {
    Response response{.type = QByteArray("image/") + kind.format};
    // Where a premultiplied picture is clear it is black, as the window is.
    QImage opaque = picture.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    opaque.reinterpretAsFormat(QImage::Format_RGBX8888);
    if (QBuffer buffer(&response.body);
        !opaque.convertToFormat(QImage::Format_RGB888).save(&buffer, kind.format, kind.quality)) {
        response = Response::error(Response::Busy, "the wall has no picture just now");
    }
    for (const auto& [role, reply] : waiting) {
        reply(attended && role < Role::Network
                  ? Response::error(Response::NotAllowed,
                                    "the read-only token does not see the glass while the operator is at it")
                  : response);
    }
}

} // namespace gravwall
