#include "app/cli/Commands.h"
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
constexpr QSize kDefaultSize(1920, 1080);

const QRegularExpression& frameNumberMark() {
    static const QRegularExpression mark(R"(%(?:0(\d))?d)");
    return mark;
}

QString numbered(QString pattern, int frame) {
    const QRegularExpressionMatch mark = frameNumberMark().match(pattern);
    const QString number = QString::number(frame).rightJustified(mark.captured(1).toInt(), '0');
    return mark.hasMatch() ? pattern.replace(mark.capturedStart(), mark.capturedLength(), number) : pattern;
}

/// Before the work, so that an hour of rendering is not lost to a typo.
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

Settings settingsFor(const Arguments& arguments) {
    Settings settings{.operatorFile = readOperatorFileStrictly(arguments.sources),
                      .commandLine = arguments.sources.commandLine};
    if (!arguments.preset.isEmpty()) {
        StateFolder folder(arguments.sources.stateFolder);
        const Presets presets(folder);
        for (const QString& fault : presets.faults()) {
            qWarning().noquote() << fault;
        }
        settings = presets.require(arguments.preset).appliedTo(settings);
    }
    return settings;
}

FrameInput firstFrame(const Arguments& arguments, const Settings& settings) {
    const QSize size = arguments.size.value_or(kDefaultSize);
    const glm::ivec2 pixels(size.width(), size.height());
    FrameInput input = frameInputFrom(settings);
    input.elapsed = 1 / arguments.fps;
    input.worldSize = worldSizeOf(pixels);
    input.resolution = scaledResolution(pixels, settings[keys::kRenderScale].value_or(1));
    input.particleCount = settings[keys::kParticleCount].value_or(kAutoParticles);
    return input;
}

/// Throws BadInput with every fault.
Scenery sceneryFor(const Arguments& arguments, const Settings& settings, glm::vec2 worldSize, Process process) {
    SceneryOrder order = SceneryOrder::from(settings, arguments.sources);
    order.worldSize = worldSize;
    if (order.isEmpty()) {
        return {};
    }
    platform::allowFontsAlone();
    const MadeScenery made = [&] {
        const QuietQt quiet;
        const QGuiApplication application(process.argc, process.argv);
        return SceneryMaker().make(order);
    }();
    for (const QString& remark : sceneryRemarks(settings) + made.remarks()) {
        qWarning().noquote() << remark;
    }
    return made.required();
}

/// The picture to write, checked like the dump; empty if only a dump is wanted.
QString checkedPicture(const Arguments& arguments) {
    QString picture = arguments.picture.isEmpty() && arguments.dump.isEmpty() ? "gravwall.png" : arguments.picture;
    const QStringList inputs{arguments.scene, arguments.sources.operatorFile};
    if (!arguments.dump.isEmpty()) {
        checkOutput("--dump", arguments.dump, inputs + QStringList{picture}, arguments.sources);
    }
    if (!picture.isEmpty()) {
        checkOutput("--out", picture, inputs, arguments.sources);
        if (!QImageWriter::supportedImageFormats().contains(QFileInfo(picture).suffix().toLower().toUtf8())) {
            throw BadInput(QString("--out %1 does not end in a known kind of picture, such as .png").arg(picture));
        }
    }
    return picture;
}

void play(Engine& engine, const Arguments& arguments, const Settings& settings, const Scene& scene, FrameInput input,
          const QString& picture) {
    const int frames =
        arguments.frames.value_or(static_cast<int>(std::clamp(scene.duration() * arguments.fps, 1.0, 1e9)));
    if (!scene.particles.empty()) {
        input.physics.variety = 0;
        engine.load(scene.particles, input);
    }

    ScenePlayer player(settings);
    PictureWriter writer(arguments.size.value_or(kDefaultSize));
    const bool everyFrame = picture.contains(frameNumberMark());
    const bool showProgress = platform::errorStreamIsTerminal();
    for (int frame = 1; frame <= frames; ++frame) {
        player.play(scene, (frame - 1) / arguments.fps, input);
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
    if (!arguments.dump.isEmpty()) {
        writeDump(engine, arguments.dump);
    }
    if (picture != arguments.picture) {
        print("Wrote " + picture + "\n");
    }
}

} // namespace

int runRender(const Arguments& arguments, Process process) {
    const Settings settings = settingsFor(arguments);
    const Scene scene = readScene(arguments.scene.isEmpty() ? kDemonstrationScene : arguments.scene);
    FrameInput first = firstFrame(arguments, settings);
    first.scenery = sceneryFor(arguments, settings, first.worldSize, process);

    prepareToDrawWithoutWindow();
    std::optional<QCoreApplication> plainApplication(std::in_place, process.argc, process.argv);
    const QString picture = checkedPicture(arguments);
    const Backend backend = Backend::choose(settings[keys::kEngine], false,
                                            {.trusted = rememberedPass(StateFolder(arguments.sources.stateFolder))});
    if (backend.reason == Backend::Reason::BrokenDriver) {
        qWarning().noquote() << backend.cause + ", so the CPU draws";
    }
    const QuietQt quiet;
    if (backend.onGpu()) {
        plainApplication.reset();
        const QGuiApplication application(process.argc, process.argv);
        const OffscreenContext context;
        GpuEngine engine(context.device(), particleMemoryOn(context.device()));
        play(engine, arguments, settings, scene, first, picture);
    } else {
        CpuEngine engine(particleMemoryOn(backend.device));
        play(engine, arguments, settings, scene, first, picture);
    }
    return 0;
}

} // namespace gravwall
