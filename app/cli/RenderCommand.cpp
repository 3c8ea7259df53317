#include "app/cli/CommandSupport.h"
#include "app/cli/PictureWriter.h"
#include "app/cli/WallFiles.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Log.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/Parameters.h"
#include "app/core/settings/Presets.h"
#include "app/core/settings/keys/DisplayKeys.h"
#include "app/wall/backend/GpuRecord.h"
#include "app/wall/scenery/SceneryMaker.h"
#include "app/wall/show/SceneFile.h"
#include "app/wall/show/ScenePlayer.h"
#include "engine/cpu/CpuEngine.h"
#include "engine/gpu/GpuEngine.h"
#include "engine/gpu/gl/OffscreenContext.h"
#include "engine/model/Quality.h"

#include <QDir>
#include <QGuiApplication>
#include <QImageWriter>
#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace gravwall {
namespace {

constexpr std::uint32_t kAutoParticles = 1U << 20U;

struct RenderOptions {
    SettingsSources sources;
    QString scene;
    QSize size;
    std::optional<int> frames;
    double fps;
    QString picture;
    QString dump;
    QString preset;
};

const QRegularExpression& frameNumberMark() {
    static const QRegularExpression mark(R"(%(?:0(\d))?d)");
    return mark;
}

QString numbered(QString pattern, int frame) {
    const QRegularExpressionMatch mark = frameNumberMark().match(pattern);
    const QString number = QString::number(frame).rightJustified(mark.captured(1).toInt(), '0');
    return mark.hasMatch() ? pattern.replace(mark.capturedStart(), mark.capturedLength(), number) : pattern;
}

/// Outputs are checked before the work, so that an hour of rendering is not lost to a typo.
void checkOutput(const QString& option, const QString& path, const QStringList& others,
                 const SettingsSources& sources) {
    const QFileInfo file(numbered(path, 1));
    const QFileInfo folder(file.absolutePath());
    const char* cause = isOneOf(file.filePath(), others)                ? "it is also another file of this command"
                        : isWallFile(file.filePath(), sources)          ? "the wall keeps or reads that file"
                        : file.isDir()                                  ? "it is a folder"
                        : !folder.isDir()                               ? "its folder does not exist"
                        : !(file.exists() ? file : folder).isWritable() ? "permission denied"
                                                                        : nullptr;
    if (cause != nullptr) {
        throw BadInput(QString("%1 %2 cannot be written: %3").arg(option, path, cause));
    }
}

void writeDump(const Engine& engine, const QString& path) {
    QFile file(path);
    bool written = file.open(QIODevice::WriteOnly) && file.write("x,y,vx,vy\n") > 0;
    engine.read([&](std::span<const Particle> particles) {
        std::array<char, 96> row{};
        for (const Particle& particle : particles) {
            char* end = row.data();
            for (const float number :
                 {particle.position.x, particle.position.y, particle.velocity.x, particle.velocity.y}) {
                end = std::to_chars(end, row.data() + row.size(), number).ptr;
                *end++ = ',';
            }
            end[-1] = '\n';
            written = written && file.write(row.data(), end - row.data()) > 0;
        }
    });
    if (!written || !file.flush()) {
        throw Failure(QString("%1 cannot be written: %2").arg(path, file.errorString()));
    }
}

Settings settingsFor(const RenderOptions& options) {
    Settings settings{.operatorFile = readOperatorFileStrictly(options.sources),
                      .commandLine = options.sources.commandLine};
    if (!options.preset.isEmpty()) {
        StateFolder folder(options.sources.stateFolder);
        const Presets presets(folder);
        warn(presets.faults());
        settings = presets.require(options.preset).appliedTo(settings);
    }
    return settings;
}

FrameInput firstFrame(const RenderOptions& options, const Settings& settings) {
    const glm::ivec2 pixels(options.size.width(), options.size.height());
    FrameInput input = frameInputFrom(settings);
    input.elapsed = 1 / options.fps;
    input.worldSize = worldSizeOf(pixels);
    input.resolution = scaledResolution(pixels, settings[keys::kRenderScale].value_or(1));
    input.particleCount = settings[keys::kParticleCount].value_or(kAutoParticles);
    return input;
}

/// Throws BadInput with every fault.
Scenery sceneryFor(const Invocation& call, const Settings& settings, glm::vec2 worldSize) {
    SceneryOrder order = SceneryOrder::from(settings, call.sources);
    order.worldSize = worldSize;
    if (order.isEmpty()) {
        return {};
    }
    const auto application = applicationWithFonts(call);
    const MadeScenery made = [&] {
        const QuietQt quiet;
        return SceneryMaker().make(order);
    }();
    warn(linesOf(sceneryRemarks(settings)) + made.remarks());
    return made.required();
}

/// The picture to write, checked like the dump; empty if only a dump is wanted.
QString checkedPicture(const RenderOptions& options) {
    QString picture = options.picture.isEmpty() && options.dump.isEmpty() ? "gravwall.png" : options.picture;
    const QStringList inputs{options.scene, options.sources.operatorFile};
    if (!options.dump.isEmpty()) {
        checkOutput("--dump", options.dump, inputs + QStringList{picture}, options.sources);
    }
    if (!picture.isEmpty()) {
        checkOutput("--out", picture, inputs, options.sources);
        if (!QImageWriter::supportedImageFormats().contains(QFileInfo(picture).suffix().toLower().toUtf8())) {
            throw BadInput(QString("--out %1 does not end in a known kind of picture, such as .png").arg(picture));
        }
    }
    return picture;
}

void play(Engine& engine, const RenderOptions& options, const Settings& settings, const Scene& scene, FrameInput input,
          const QString& picture) {
    const int frames = options.frames.value_or(static_cast<int>(std::clamp(scene.duration() * options.fps, 1.0, 1e9)));
    if (!scene.particles.empty()) {
        input.physics.variety = 0;
        engine.load(scene.particles, input);
    }

    ScenePlayer player(settings);
    PictureWriter writer(options.size);
    const bool everyFrame = picture.contains(frameNumberMark());
    const bool showProgress = platform::errorStreamIsTerminal();
    for (int frame = 1; frame <= frames; ++frame) {
        player.play(scene, (frame - 1) / options.fps, input);
        if (const FrameReport report = engine.frame(input); !report.shortage.empty()) {
            throw Failure(QString::fromStdString(report.shortage) + "; lower particles.count");
        }
        if (everyFrame || (frame == frames && !picture.isEmpty())) {
            writer.write(engine.picture(), numbered(picture, frame));
        }
        if (showProgress) {
            std::fprintf(stderr, "\rframe %d of %d%s", frame, frames, frame == frames ? "\n" : "");
        }
    }
    writer.finish();
    if (!options.dump.isEmpty()) {
        writeDump(engine, options.dump);
    }
    if (picture != options.picture) {
        print("Wrote " + picture + "\n");
    }
}

int runRender(const Invocation& call) {
    const RenderOptions options{.sources = call.sources,
                                .scene = call.operands.value(0),
                                .size = call.size("--size").value_or(QSize(1920, 1080)),
                                .frames = call.integer("--frames", {.low = 1, .high = 1e9}),
                                .fps = call.number("--fps", {.low = 1, .high = 10000}).value_or(60),
                                .picture = call.text("--out"),
                                .dump = call.text("--dump"),
                                .preset = call.text("--preset")};
    const Settings settings = settingsFor(options);
    const Scene scene = readScene(options.scene.isEmpty() ? kDemonstrationScene : options.scene);
    FrameInput first = firstFrame(options, settings);
    first.scenery = sceneryFor(call, settings, first.worldSize);

    prepareToDrawWithoutWindow();
    std::optional<QCoreApplication> plainApplication(std::in_place, call.argc, call.argv);
    const QString picture = checkedPicture(options);
    const Backend backend = Backend::choose(settings[keys::kEngine], false,
                                            {.trusted = rememberedPass(StateFolder(options.sources.stateFolder))});
    if (backend.reason == Backend::Reason::BrokenDriver) {
        qWarning().noquote() << backend.cause + ", so the CPU draws";
    }
    const QuietQt quiet;
    if (backend.onGpu()) {
        plainApplication.reset();
        const QGuiApplication application(call.argc, call.argv);
        const OffscreenContext context;
        GpuEngine engine(context.device(), particleMemoryOn(context.device()));
        play(engine, options, settings, scene, first, picture);
    } else {
        CpuEngine engine(particleMemoryOn(backend.device));
        play(engine, options, settings, scene, first, picture);
    }
    return Fine;
}

const RegisteredCommand kRenderCommand([] {
    return Command{
        .name = "render",
        .summary = "Plays a scene, or the demonstration, with no window.",
        .example = "render --preset calm --frames 120 --out frame%04d.png",
        .operands = {.usage = "[SCENE.toml]", .most = 1, .complete = completeFile},
        .options = {{"--frames", "N", "How many frames to play. The default is the whole scene."},
                    {"--fps", "N", "The frames in each second of the scene. The default is 60."},
                    {"--size", "WxH", "The size of the picture. The default is 1920x1080."},
                    {"--out", "PICTURE.png",
                     "Where to write the last frame. With %d or %04d in the name, every frame is written. "
                     "The default is gravwall.png, unless --dump is given.",
                     completeFile},
                    {"--dump", "STATE.csv", "Where to write each particle's last position and velocity.", completeFile},
                    {"--preset", "NAME", "The preset to draw with.", completePreset}},
        .run = runRender};
});

} // namespace
} // namespace gravwall
