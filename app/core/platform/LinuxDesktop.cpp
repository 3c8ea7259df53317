#include "app/core/platform/Platform.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDir>
#include <QGuiApplication>
#include <QInputDevice>
#include <QTimer>
#include <QWindow>

#include <xcb/xcb.h>
#include <xcb/xinput.h>

namespace gravwall::platform {
namespace {

template <typename Type> using Reply = QScopedPointer<Type, QScopedPointerPodDeleter>;

/// Qt's platforms for the displays that the environment names, each with a semicolon after it.
QByteArray displayPlatforms() {
    return QByteArray(qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ? "" : "wayland;") +
           (qEnvironmentVariableIsEmpty("DISPLAY") ? "" : "xcb;");
}

void ignoreDesktopTheme() {
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A GTK theme would look for a display of its own.
    QGuiApplication::setDesktopSettingsAware(false);
}

} // namespace

void allowNoDisplay(bool preferDisplay) {
    // Qt's offscreen platform gives no OpenGL. eglfs does, once it is kept away from the console and the input devices.
    qputenv("QT_QPA_PLATFORM", preferDisplay ? displayPlatforms() + "eglfs" : "eglfs;" + displayPlatforms());
    qputenv("EGL_PLATFORM", "surfaceless");
    // The bundle names its plugin here: see HeadlessEgl.cpp.
    qputenv("QT_QPA_EGLFS_INTEGRATION", qEnvironmentVariable("GRAVWALL_EGLFS_INTEGRATION", "none").toUtf8());
    qputenv("QT_QPA_EGLFS_FB", "/dev/null");
    for (const char* name : {"QT_QPA_EGLFS_DISABLE_INPUT", "QT_QPA_EGLFS_HIDECURSOR", "QT_QPA_PRESERVE_CONSOLE_STATE",
                             "QT_QPA_ENABLE_TERMINAL_KEYBOARD", "QT_QPA_NO_SIGNAL_HANDLER"}) {
        qputenv(name, "1");
    }
    // With these it does not ask the framebuffer, and so does not complain of it.
    for (const char* name :
         {"QT_QPA_EGLFS_WIDTH", "QT_QPA_EGLFS_HEIGHT", "QT_QPA_EGLFS_PHYSICAL_WIDTH", "QT_QPA_EGLFS_PHYSICAL_HEIGHT"}) {
        qputenv(name, "256");
    }
    qputenv("QT_QPA_EGLFS_DEPTH", "32");
    ignoreDesktopTheme();
}

void allowNoDisplayAndNoOpenGl() {
    qputenv("QT_QPA_PLATFORM", displayPlatforms() + "minimal");
    ignoreDesktopTheme();
}

void allowFontsAlone() {
    qputenv("QT_QPA_PLATFORM", "minimal:enable_fonts");
    ignoreDesktopTheme();
}

void avoidOpenGl() {
    qputenv("QT_XCB_GL_INTEGRATION", "none");
}

QString compositorSocket() {
    const QString name = qEnvironmentVariable("WAYLAND_DISPLAY");
    return name.isEmpty() ? QString() : QDir(qEnvironmentVariable("XDG_RUNTIME_DIR")).filePath(name);
}

void forgoDirectScanOut(QWindow& window) {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr || compositorSocket().isEmpty()) {
        return;
    }
    // cage 0.1.4 draws any window that has a dialog, even one that is never shown.
    xcb_connection_t* connection = x11->connection();
    const auto owner = static_cast<xcb_window_t>(window.winId());
    const xcb_window_t dialog = xcb_generate_id(connection);
    const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(connection)).data->root;
    xcb_create_window(connection, XCB_COPY_FROM_PARENT, dialog, root, 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_OUTPUT,
                      XCB_COPY_FROM_PARENT, 0, nullptr);
    // Its window manager sees only changes that come after it has heard of the window.
    QTimer::singleShot(std::chrono::milliseconds(500), &window, [=] {
        xcb_change_property(connection, XCB_PROP_MODE_REPLACE, dialog, XCB_ATOM_WM_TRANSIENT_FOR, XCB_ATOM_WINDOW, 32,
                            1, &owner);
        xcb_flush(connection);
    });
    xcb_flush(connection);
}

QRect actualGeometry(const QWindow& window) {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr) {
        return window.geometry();
    }
    xcb_connection_t* connection = x11->connection();
    const auto id = static_cast<xcb_window_t>(window.winId());
    const Reply<xcb_get_geometry_reply_t> size(
        xcb_get_geometry_reply(connection, xcb_get_geometry(connection, id), nullptr));
    const Reply<xcb_translate_coordinates_reply_t> place(
        size ? xcb_translate_coordinates_reply(connection, xcb_translate_coordinates(connection, id, size->root, 0, 0),
                                               nullptr)
             : nullptr);
    return place ? QRect(place->dst_x, place->dst_y, size->width, size->height) : window.geometry();
}

bool isPluggedIn(const QInputDevice& panel) {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr) {
        return true;
    }
    // Xwayland only disables its device when the last panel goes.
    xcb_connection_t* connection = x11->connection();
    const auto request = xcb_input_xi_query_device(connection, static_cast<xcb_input_device_id_t>(panel.systemId()));
    const Reply<xcb_input_xi_query_device_reply_t> reply(xcb_input_xi_query_device_reply(connection, request, nullptr));
    return reply && reply->num_infos > 0 && xcb_input_xi_query_device_infos_iterator(reply.get()).data->enabled != 0;
}

void keepScreenAwake() {
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()) {
        xcb_force_screen_saver(x11->connection(), XCB_SCREEN_SAVER_RESET);
        xcb_flush(x11->connection());
    }
    // A desktop keeps an idle clock of its own. Its inhibition lasts as long as our connection to the bus.
    static bool asked = false;
    if (!asked && !qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        asked = true;
        const QString service = "org.freedesktop.ScreenSaver";
        QDBusConnection::sessionBus().send(
            QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, "Inhibit")
            << QString("Gravwall") << QString("The wall is on show"));
    }
}

void letScreenSleep() {
    // A desktop's inhibition stays, or it would lock the screen. It does not keep switchDisplays() from working.
}

void captureSystemKeys(QWindow& window, bool capture) {
    if (QGuiApplication::platformName() == "xcb") {
        window.setKeyboardGrabEnabled(capture);
    }
}

} // namespace gravwall::platform
