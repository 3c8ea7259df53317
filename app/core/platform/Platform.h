#pragma once

#include <QRect>
#include <QStringList>

#include <cstdint>
#include <functional>
#include <optional>

class QFileDevice;
class QInputDevice;
class QLocalServer;
class QObject;
class QProcess;
class QWindow;

/// All that differs between operating systems. Each has its own files beside this one.
namespace gravwall::platform {

/// Call first of all.
void prepareProcess();

QString defaultOperatorFile();

/// The user's own; or, on a machine that starts into the wall, that kiosk's.
QString defaultStateFolder();

/// Call before using a state folder. If it is that of the machine's own kiosk, this gets the process the right access
/// to it, or throws Failure.
void enterStateFolder(const QString& folder);

/// While one exists, an administrator's process acts as the owner of a state folder, so that what it makes there is
/// theirs. Unlike after enterStateFolder, files elsewhere can be reached before and after. Throws Failure as that does.
class ActingAsOwner {
public:
    explicit ActingAsOwner(const QString& folder);
    Q_DISABLE_COPY_MOVE(ActingAsOwner)
    ~ActingAsOwner();

private:
    bool m_acting = false;
};

/// Under sudo, an open file that the command has made becomes that of whoever typed it.
void giveToInvoker(QFileDevice& file);

/// Where USB sticks and the like are mounted. It may wait for a drive.
QStringList removableDrives();

/// The memory that this process could still take without swapping or being ended.
std::uint64_t availableMemory();

/// From now on the calling thread yields to those that draw.
void lowerThreadPriority();

/// The processor time that the calling thread has used.
double threadSeconds();

/// From now on C libraries that the calling thread uses take text for UTF-8, as Qt does, whatever the locale.
void useUtf8InThread();

/// The processor's name, as its maker writes it.
QString processorName();

/// Whether a time server has set the clock lately. Empty if the system will not say.
std::optional<bool> clockIsSynchronised();

/// Tells an operator how to have a time server set the clock.
QString clockAdvice();

/// Claims the state folder until this process ends. False only if another process holds it.
bool claimStateFolder(const QString& folder);

/// Where the kiosk of a state folder listens: at the first of these that it can open.
QStringList socketNames(const QString& stateFolder);

/// Lets only this user and administrators ask the server anything. Call it before listening.
void restrictAccess(QLocalServer& server);

bool errorStreamIsTerminal();

/// Calls `stop` from the event loop when the system or the terminal asks the process to end.
void onStopRequest(QObject* context, std::function<void()> stop);

/// Hands over to a new run of the program, with this one's claim on its state folder given up. Throws Failure.
[[noreturn]] void startAgain(const QString& program, const QStringList& arguments);

/// Starts the process so that it cannot outlive this one.
void startBoundChild(QProcess& process);

/// As startBoundChild, and so that killFamily() reaches the processes that it starts too, where the system can.
void startFamily(QProcess& process);
void killFamily(QProcess& process);

/// Asks the process to end as the system would at shutdown.
void askToStop(QProcess& process);

/// Call before making the QGuiApplication: it will then start, and give OpenGL, with no display. With
/// `preferDisplay` it still uses a display that answers.
void allowNoDisplay(bool preferDisplay);

/// Call before making the QGuiApplication: it will then use a display that answers, and start without one.
void allowNoDisplayAndNoOpenGl();

/// Call before making the QGuiApplication: it will then draw text into images, and use no display.
void allowFontsAlone();

/// Call before making the first window: Qt then loads no graphics driver for it.
void avoidOpenGl();

/// The socket of the Wayland compositor that this process was started under, or empty.
QString compositorSocket();

/// Has a compositor draw the window for as long as it exists, and not hand its buffer straight to a screen.
void forgoDirectScanOut(QWindow& window);

/// Qt takes a wish for a geometry as granted, unless the window manager says otherwise.
QRect actualGeometry(const QWindow& window);

/// Qt goes on listing some touch panels after they have been unplugged.
bool isPluggedIn(const QInputDevice& panel);

/// Holds off the screen saver and display sleep. Call it more often than once a minute.
void keepScreenAwake();

/// Until the next keepScreenAwake() the display may sleep, though the machine may not.
void letScreenSleep();

/// Puts all displays on standby, or wakes them. Returns why it cannot, or nothing. It may wait for the system, and any
/// thread may call it.
QString switchDisplays(quintptr window, bool on);

/// Keeps the keys that switch or close windows from the desktop while `window` is shown.
void captureSystemKeys(QWindow& window, bool capture);

} // namespace gravwall::platform
