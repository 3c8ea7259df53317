#include "app/cli/Command.h"
#include "app/cli/FirewallChecks.h"
#include "app/cli/MachineChecks.h"
#include "app/cli/RemoteChecks.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Log.h"
#include "app/core/base/Toml.h"
#include "app/core/base/Wording.h"
#include "app/core/platform/Platform.h"
#include "app/core/settings/Parameters.h"
#include "app/core/settings/Pin.h"
#include "app/core/settings/PresetSchedule.h"
#include "app/core/settings/SavedSettings.h"
#include "app/core/settings/keys/DisplayKeys.h"
#include "app/core/settings/keys/HoursKeys.h"
#include "app/core/settings/keys/TouchKeys.h"
#include "app/supervisor/AskKiosk.h"
#include "app/wall/backend/GpuRecord.h"
#include "app/wall/display/WindowKeeper.h"
#include "app/wall/input/PanelRecord.h"
#include "app/wall/input/TouchRouter.h"
#include "app/wall/scenery/SceneryMaker.h"
#include "app/wall/usage/UsageFiles.h"

#include <QDir>
#include <QGuiApplication>
#include <QOperatingSystemVersion>
#include <QScreen>
#include <QStorageInfo>
#include <QTemporaryFile>

namespace gravwall {
namespace {

constexpr qint64 kLeastFreeBytes = qint64{50} << 20;

class Doctor {
public:
    explicit Doctor(const SettingsSources& sources)
        : m_sources(sources), m_folder(sources.stateFolder), m_status(askStatus(sources.stateFolder)),
          m_hasDisplay(QGuiApplication::platformName() != "minimal") {}

    /// Whether all is well enough for the wall to run as it was set up.
    bool examine() {
        checkSettings();
        checkSecrets();
        checkScenery();
        checkFolder();
        checkUsage();
        checkGraphics();
        checkScreens();
        checkTouch();
        if (const std::optional<platform::Firewall> firewall = platform::readFirewall()) {
            const QString program = QDir::toNativeSeparators(QCoreApplication::applicationFilePath());
            for (const Finding& finding : checkFirewall(m_settings, m_sources, *firewall, program)) {
                report("firewall", finding);
            }
        }
        for (const Finding& finding :
             checkRemote(m_settings, m_sources, m_status ? std::optional(m_status->remoteUrls) : std::nullopt)) {
            report("remote", finding);
        }
        report("clock", checkClock());
        checkKiosk();
        return m_healthy;
    }

private:
    static void report(const char* verdict, const QString& topic, const QString& finding, const QString& advice = {}) {
        print(QString(verdict).leftJustified(9) + topic.leftJustified(10) + printable(finding, 1000) + "\n" +
              (advice.isEmpty() ? "" : QString(19, ' ') + advice + "\n"));
    }

    void report(const QString& topic, const Finding& finding) {
        if (finding.verdict == Finding::Verdict::Problem) {
            problem(topic, finding.text, finding.advice);
        } else {
            report(finding.verdict == Finding::Verdict::Warning ? "warning" : "ok", topic, finding.text,
                   finding.advice);
        }
    }

    void problem(const QString& topic, const QString& finding, const QString& advice) {
        m_healthy = false;
        report("problem", topic, finding, advice);
    }

    void checkSettings() {
        const SavedSettings saved(m_folder);
        const OperatorFile file(m_sources, m_folder);
        m_settings = {.operatorFile = file.values(), .saved = saved.choices(), .commandLine = m_sources.commandLine};
        if (file.faults().isEmpty()) {
            report("ok", "settings",
                   file.contents().exists ? m_sources.operatorFile + " has no faults"
                                          : "there is no " + m_sources.operatorFile + ", so the defaults hold");
        }
        for (const QString& fault : file.faults()) {
            problem("settings", fault, "Mend the file. A running wall takes it up at once.");
        }
        for (const QString& fault : saved.faults()) {
            problem("settings", fault, "Check the values on the settings screen. Its factory reset clears this.");
        }
        for (const QString& edit : describeOverriddenEdits(m_settings, m_sources)) {
            report("warning", "settings", edit);
        }
        if (const QString fault = Pin(m_folder).fault(); !fault.isEmpty()) {
            problem("PIN", fault, {});
        }
        const Presets presets(m_folder);
        for (const QString& fault : presets.faults()) {
            report("warning", "presets", fault, "Mend or delete the file.");
        }
        for (const PresetSchedule schedule(m_settings[keys::kScheduledPresets], presets);
             const QString& fault : schedule.faults()) {
            problem("schedule", fault, {});
        }
    }

    void checkSecrets() const {
        // Windows keeps a file's rights in a list, which Qt does not read here.
        if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ||
            !QFileInfo(m_sources.operatorFile).permission(QFile::ReadOther)) {
            return;
        }
        for (const Setting& row : SettingsTable::rows()) {
            if (row.secret && m_settings.beneathSaved(row) != row.fallback) {
                report("warning", "settings",
                       "every user of this machine may read " + row.key + " in " + m_sources.operatorFile,
                       "If it holds a password, give the file to the wall's group, and mode 640.");
            }
        }
    }

    void checkScenery() {
        SceneryOrder order = SceneryOrder::from(m_settings, m_sources);
        order.picture.text = order.obstacle.text = ""; // With no display there are no fonts.
        const MadeScenery made = m_status ? MadeScenery() : SceneryMaker().make(order); // A kiosk reports its own.
        for (const QString& fault : made.faults()) {
            problem("pictures", fault, {});
        }
        for (const QString& remark : made.remarks()) {
            report("warning", "pictures", remark);
        }
    }

    void checkFolder() {
        const QString& folder = m_sources.stateFolder;
        QString existing = folder;
        while (!QFileInfo::exists(existing) && !QDir(existing).isRoot()) {
            existing = QFileInfo(existing).absolutePath();
        }
        QTemporaryFile probe(existing + "/.doctor-XXXXXX");
        if (!probe.open()) {
            problem("folders", folder + " cannot be written: " + probe.errorString(),
                    "Changes will be lost at a restart. Mend its permissions, or choose another with --state-dir.");
        } else if (const qint64 room = QStorageInfo(existing).bytesAvailable(); room >= 0 && room < kLeastFreeBytes) {
            problem("folders", "the disk of " + folder + " is nearly full",
                    "Free some space, or changes cannot be saved.");
        } else {
            report("ok", "folders", folder + " can be written");
        }
    }

    void checkUsage() {
        // A kiosk reports its own.
        for (const QString& fault : m_status ? QStringList() : UsageFiles(m_sources.stateFolder).faults()) {
            problem("usage", fault, {});
        }
    }

    static void reportBackend(const Backend& backend) {
        const QString found = backend.device.renderer + ", " + backend.device.version;
        if (backend.reason == Backend::Reason::Setting) {
            report("ok", "graphics", "the CPU engine, as chosen: " + found);
        } else if (!backend.onGpu()) {
            report("warning", "graphics", "the CPU engine (" + found + "), because " + backend.cause,
                   "It works. If the machine has a GPU that should do better, install its driver.");
        } else if (backend.device.software) {
            report("warning", "graphics", "software rendering: " + found,
                   R"(Set engine.backend to "auto": the CPU engine is many times faster.)");
        } else {
            report("ok", "graphics", found);
        }
    }

    /// Reports the check of the driver. If that check has chosen the CPU engine, reportBackend() has said so already.
    void reportCheck(const Backend& backend) const {
        const Probe& probe = backend.probe;
        if (backend.onGpu() && probe.verdict == Probe::Verdict::Slow) {
            report("warning", "graphics", probe.finding, R"(Set engine.backend to "auto".)");
        } else if (backend.onGpu()) {
            report("ok", "graphics", probe.finding);
        } else if (probe.device && rememberedPass(m_folder) == Probe::passFor(*probe.device)) {
            report("warning", "graphics", "this driver has passed before, so the wall will use it without a check",
                   "To have it checked at the next start, delete " + m_folder.pathOf(StateFolder::kGpu));
        }
    }

    /// The running kiosk's backend, since the kiosk may have a GPU that this shell cannot reach.
    static Backend backendOf(const KioskStatus& status) {
        const Backend chosen = Backend::choose(EngineChoice::Cpu);
        Backend backend{.reason = Backend::Reason::Gpu, .device = {}, .cause = status.backendCause};
        if (status.backend == chosen.name()) {
            backend.reason = backend.cause == chosen.cause ? chosen.reason : Backend::Reason::NoGpu;
        }
        backend.device.renderer = status.renderer;
        backend.device.version = status.graphics;
        backend.device.software = status.softwareRendering;
        return backend;
    }

    void checkGraphics() {
        if (m_status) {
            reportBackend(backendOf(*m_status));
            return;
        }
        // No pass is trusted here, so the driver is checked afresh.
        Backend backend = Backend::choose(m_settings[keys::kEngine]);
        if (m_settings[keys::kEngine] == EngineChoice::Gpu) {
            backend.probe = Probe::inChild({.wantsSoftware = true});
            if (!backend.probe.device || backend.probe.verdict == Probe::Verdict::Wrong) {
                problem("graphics", backend.probe.finding, R"(Mend this, or set engine.backend to "auto".)");
                return;
            }
            backend.device = *backend.probe.device;
        }
        if (const QString fault = gpuFault(m_folder, backend); !fault.isEmpty()) {
            problem("graphics", fault, "A system update often brings this about. Install the GPU's driver again.");
        } else {
            reportBackend(backend);
        }
        reportCheck(backend);
        const std::uint64_t most = particleMemoryOn(backend.device) / sizeof(Particle);
        if (m_settings[keys::kParticleCount].value_or(0) > most) {
            problem("graphics", QString("memory holds about %1 particles, fewer than particles.count").arg(most),
                    R"(Lower it, or set it to "auto".)");
        }
    }

    void checkScreens() {
        const QStringList screens = m_status       ? m_status->screens
                                    : m_hasDisplay ? WindowKeeper::screens()
                                                   : QStringList();
        if (screens.isEmpty()) {
            report("warning", "screens", "no display can be reached from here, so screens and touch were not checked",
                   "Run this at the wall's own desktop, or while the kiosk runs.");
            return;
        }
        report("ok", "screens", screens.join("; "));
        const QString wanted = m_settings[keys::kScreen];
        const bool found = std::any_of(screens.begin(), screens.end(), [&](const QString& line) {
            return line.startsWith(wanted + " ", Qt::CaseInsensitive);
        });
        if (!wanted.isEmpty() && wanted.toLower() != "span" && !found) {
            problem("screens", QString(R"(there is no screen "%1")").arg(wanted),
                    "Plug it in, or set display.screen to one of the names above.");
        }
    }

    void checkTouch() {
        const Calibrations calibrations(m_folder);
        if (!calibrations.fault().isEmpty()) {
            problem("touch", calibrations.fault(), "Run: gravwall --calibrate");
        }
        const QStringList panels = m_status ? m_status->touchPanels : TouchRouter::panels();
        const QString missing = missingPanelFault(m_folder, calibrations, m_settings);
        if (!panels.isEmpty()) {
            report("ok", "touch", panels.join("; "));
        } else if (m_hasDisplay && !m_status && !missing.isEmpty()) {
            problem("touch", missing, {}); // A running kiosk has this among its own faults.
        } else if (m_settings[keys::kTuioEnabled]) {
            report("ok", "touch",
                   "TUIO at " + m_settings[keys::kTuioAddress] + ", port " +
                       tomlValue(m_settings.value(keys::kTuioPorts)));
        } else if (m_hasDisplay || m_status) {
            report("warning", "touch", "no touch panel was found",
                   "Check the panel's USB cable. For a frame or a tracker that sends TUIO, set tuio.enabled = true.");
        }
    }

    void checkKiosk() {
        if (!m_status) {
            report("warning", "kiosk", "none is running on this state folder", "Start it with: gravwall supervise");
            return;
        }
        report("ok", "kiosk",
               QString("running at %1 fps with %2 particles").arg(m_status->fps).arg(numberText(m_status->particles)));
        for (const QString& fault : m_status->faults) {
            problem("kiosk", fault, "The logs in " + m_sources.stateFolder + "/logs tell more.");
        }
    }

    SettingsSources m_sources;
    StateFolder m_folder; ///< The doctor never writes this folder to the disk.
    std::optional<KioskStatus> m_status;
    bool m_hasDisplay;
    Settings m_settings;
    bool m_healthy = true;
};

int runDoctor(const Invocation& call) {
    platform::enterStateFolder(call.sources.stateFolder);
    platform::allowNoDisplayAndNoOpenGl();
    exitOnFatalMessage(Failed, "Qt's platform plugins are missing; install Gravwall again");
    const QuietQt quiet;
    const QGuiApplication application(call.argc, call.argv);
    platform::allowNoDisplay(true); // For the probe.
    return Doctor(call.sources).examine() ? Fine : Failed;
}

const RegisteredCommand kDoctorCommand([] {
    return Command{.name = "doctor",
                   .summary = "Checks the machine and the settings.",
                   .details = "It looks at graphics, screens, touch devices, folders, the web remote and the clock. A "
                              "problem gives exit code 1.",
                   .example = "doctor",
                   .run = runDoctor};
});

} // namespace
} // namespace gravwall
