#pragma once

#include "app/wall/show/ScenePlayer.h"
#include "engine/Engine.h"

#include <QImage>

#include <functional>
#include <memory>

namespace gravwall::testing {

/// The wall's default settings, with these KEY=VALUE on top.
Settings settingsWith(const QStringList& assignments = {});

using EngineMaker = std::function<std::unique_ptr<Engine>(std::uint64_t memoryBytes)>;

/// A real engine, with a picture and particles that can be read.
class Rig {
public:
    /// Chooses the engine of all rigs that are made from now on.
    static void useEngine(EngineMaker make);

    Rig(const Settings& settings, glm::ivec2 size, std::uint32_t particles, std::uint64_t memoryBytes = 4ULL << 30U);

    void resize(glm::ivec2 size);
    void load(const std::vector<Particle>& particles);
    FrameReport run(int frames = 1);
    /// Plays the scene on from where it last stopped, calling `each` after every frame.
    void play(const Scene& scene, double untilSeconds, const std::function<void()>& each = {});

    [[nodiscard]] std::vector<Particle> particles() const;
    [[nodiscard]] QImage picture() const;
    [[nodiscard]] Engine& engine() { return *m_engine; }

    FrameInput input;

private:
    std::unique_ptr<Engine> m_engine;
    ScenePlayer m_player;
    double m_seconds = 0;
};

/// The mean of all channels, 0 to 255, in a rectangle given in fractions of the picture.
double brightness(const QImage& picture, const QRectF& area = {0, 0, 1, 1});

} // namespace gravwall::testing
