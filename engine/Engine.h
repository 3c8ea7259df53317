#pragma once

#include "engine/model/Uniforms.h"

#include <QImage>

#include <functional>
#include <span>
#include <stdexcept>

namespace gravwall {

/// After this, an engine is of no further use.
class GraphicsError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class OutOfMemory : public GraphicsError {
public:
    using GraphicsError::GraphicsError;
};

/// Moves and draws the field, one call per frame. This class decides what a frame must do, and works out its constants.
/// The GPU and the CPU engine each do it.
class Engine {
public:
    using ParticleReader = std::function<void(std::span<const Particle>)>;

    Q_DISABLE_COPY_MOVE(Engine)
    virtual ~Engine() = default;

    /// Throws GraphicsError.
    FrameReport frame(FrameInput input);
    /// Makes these the whole field, until an input asks for another count, seed or scatter. Each has its home
    /// where it starts.
    void load(std::span<const Particle> particles, const FrameInput& input);

    /// Hands over all particles, in order, a part at a time and without their stains.
    void read(const ParticleReader& take) const;
    /// All of them at once, for a field that fits in memory twice.
    [[nodiscard]] std::vector<Particle> particles() const;
    /// The last frame, opaque and at the resolution that was drawn.
    [[nodiscard]] virtual QImage picture() const = 0;
    [[nodiscard]] virtual std::uint32_t particleCount() const = 0;
    [[nodiscard]] virtual std::size_t fieldBytes() const = 0;

protected:
    /// `memoryBytes` is the most that particles may take. Neither a driver nor the system can be relied on to refuse
    /// more: they may promise memory that is not there, and end the process later.
    Engine(std::uint64_t memoryBytes, GridShape::Limits limits) : m_memoryBytes(memoryBytes), m_limits(limits) {}

private:
    struct FieldRequest {
        std::uint32_t count = 0;
        std::uint32_t seed = 0;
        std::uint32_t scatterSerial = 0;

        bool operator==(const FieldRequest&) const = default;
    };

    /// Keeps the particles that there are; new ones join them. Throws OutOfMemory and is then as it was.
    virtual void resizeField(std::uint32_t count, const layout::Motion& motion) = 0;
    /// Puts every particle at rest at its home.
    virtual void scatterField(const layout::Motion& motion) = 0;
    virtual void loadField(std::span<const Particle> particles) = 0;
    virtual void readField(const ParticleReader& take) const = 0;
    /// It is called before each frame, mostly with what it had before.
    virtual void setScenery(const Scenery& scenery) = 0;
    virtual void setSky(const SkyTable& table) = 0;
    /// Takes what toneTable makes.
    virtual void setTones(const std::vector<std::uint8_t>& table) = 0;
    /// Returns the timing of a recent frame, if there is a new one.
    virtual std::optional<Timing> draw(const FramePlan& plan) = 0;

    void fitListedHomes(FrameInput& input);
    void fitField(const FrameInput& input, const layout::Motion& motion);
    void fitSky(const FrameInput& input);
    void fitTones(const FrameInput& input);
    void fitCount(std::uint32_t count, const layout::Motion& motion);

    std::uint64_t m_memoryBytes;
    GridShape::Limits m_limits;
    FieldRequest m_request;
    std::string m_shortage;
    std::vector<glm::vec2> m_listed; ///< Where the particles that were loaded started.
    Scenery m_listedScenery;         ///< Their homes, and the solid that those keep out of.
    ChangingSky m_sky;
    /// What the tone table was made of: a palette and a tint's white, or a picture's tones and how settled it was.
    std::tuple<Palette, Toning, float, std::shared_ptr<const OwnTones>, float> m_tonesPlan;
    std::shared_ptr<const HomeTable> m_lastHomes;
    bool m_hadTrails = false;
    Timeline m_timeline;
};

} // namespace gravwall
