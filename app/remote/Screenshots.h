#pragma once

#include "app/core/base/NamedPool.h"
#include "app/remote/Api.h"

#include <QImage>
#include <QTimer>

namespace gravwall {

/// The route for screenshots. However many ask, pictures are taken at a slow pace, and shared.
class Screenshots : public QObject {
public:
    struct Camera {
        /// Calls back with the window's picture, scaled down if need be to fit `longestSide` pixels.
        std::function<void(int longestSide, const std::function<void(const QImage&)>& use)> grab;
        /// Whether somebody is at the panel. The screen may then show a PIN or a token.
        std::function<bool()> isAttended;
        /// The wall's clockwise rotation in degrees. A screenshot is turned back, to look as a visitor sees the wall.
        std::function<int()> rotation;
    };

    Screenshots(Api& api, Camera camera);

private:
    struct Waiting {
        Role role;
        Reply reply;
    };

    struct Kind {
        int longestSide;
        const char* format;
        int quality;
        std::chrono::milliseconds pause;
        std::vector<Waiting> waiting{};
        bool busy = false;
    };

    void takeIfWanted(Kind& kind);
    static void send(const Kind& kind, const QImage& picture, const std::vector<Waiting>& waiting, bool attended);

    Camera m_camera;
    // For a PNG, a high quality is a quick compression.
    Kind m_whole{.longestSide = 16384, .format = "png", .quality = 85, .pause = std::chrono::milliseconds(1000)};
    Kind m_preview{.longestSide = 960, .format = "jpeg", .quality = 80, .pause = std::chrono::milliseconds(300)};
    NamedPool m_pool{"screenshots"};
};

} // namespace gravwall
