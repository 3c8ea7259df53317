// Puts displays on standby: by DPMS on X11, and on Wayland in whichever way the compositor offers.
#include "app/core/platform/Platform.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QFile>
#include <QGuiApplication>

#include <array>

#include <wayland-client.h>
#include <xcb/dpms.h>

namespace gravwall::platform {
namespace {

constexpr int kBusTimeoutMs = 3000;
/// X11, KDE and GNOME all number the levels as DPMS does.
constexpr std::uint32_t kDpmsOn = 0;
constexpr std::uint32_t kDpmsOff = 3;

QString switchByDpms(xcb_connection_t* connection, bool on) {
    using Capable = QScopedPointer<xcb_dpms_capable_reply_t, QScopedPointerPodDeleter>;
    using Error = QScopedPointer<xcb_generic_error_t, QScopedPointerPodDeleter>;
    // A request to an extension that is not there would close the connection.
    const xcb_query_extension_reply_t* extension = xcb_get_extension_data(connection, &xcb_dpms_id);
    const Capable capable(extension != nullptr && extension->present != 0
                              ? xcb_dpms_capable_reply(connection, xcb_dpms_capable(connection), nullptr)
                              : nullptr);
    if (!capable || capable->capable == 0) {
        return "the X server has no DPMS";
    }
    if (!on) {
        xcb_dpms_enable(connection);
    }
    const Error refusal(
        xcb_request_check(connection, xcb_dpms_force_level_checked(connection, on ? kDpmsOn : kDpmsOff)));
    // It refuses to wake a display while DPMS is disabled, when none can be asleep.
    return refusal && !on ? "the X server refused" : "";
}

/// The protocols of wlroots and of KDE have one shape: a manager's first request gives a control for an output, and the
/// control's first request sets its level.
struct PowerProtocol {
    wl_interface manager;
    wl_interface control;
    std::uint32_t on;
    std::uint32_t off;
};

const std::array<PowerProtocol, 2>& powerProtocols() {
    static std::array<const wl_interface*, 2> anyTypes{};
    static const wl_message get{"get", "no", anyTypes.data()};
    static const wl_message set{"set", "u", anyTypes.data()};
    static const std::array<wl_message, 2> wlrEvents{{{"mode", "u", anyTypes.data()}, {"failed", "", anyTypes.data()}}};
    static const std::array<wl_message, 3> kdeEvents{
        {{"supported", "u", anyTypes.data()}, {"mode", "u", anyTypes.data()}, {"done", "", anyTypes.data()}}};
    static const std::array<PowerProtocol, 2> protocols{
        {{.manager = {"zwlr_output_power_manager_v1", 1, 1, &get, 0, nullptr},
          .control = {"zwlr_output_power_v1", 1, 1, &set, wlrEvents.size(), wlrEvents.data()},
          .on = 1,
          .off = 0},
         {.manager = {"org_kde_kwin_dpms_manager", 1, 1, &get, 0, nullptr},
          .control = {"org_kde_kwin_dpms", 1, 1, &set, kdeEvents.size(), kdeEvents.data()},
          .on = kDpmsOn,
          .off = kDpmsOff}}};
    return protocols;
}

/// A connection of its own, since the wall's window may well belong to Xwayland.
class Compositor {
public:
    explicit Compositor(wl_display* display) : m_display(display), m_registry(wl_display_get_registry(display)) {
        static const wl_registry_listener listener{
            .global = [](void* self, wl_registry*, std::uint32_t name, const char* interface,
                         std::uint32_t) { static_cast<Compositor*>(self)->bind(name, interface); },
            .global_remove = [](void*, wl_registry*, std::uint32_t) {}};
        wl_registry_add_listener(m_registry, &listener, this);
        wl_display_roundtrip(display);
    }
    Q_DISABLE_COPY_MOVE(Compositor)
    ~Compositor() {
        std::ranges::for_each(m_proxies, wl_proxy_destroy);
        wl_registry_destroy(m_registry);
        wl_display_disconnect(m_display);
    }

    [[nodiscard]] bool offersPower() const { return m_manager != nullptr; }

    /// Whether no output has refused.
    bool switchOutputs(bool on) {
        for (wl_proxy* output : QList(m_outputs)) {
            wl_proxy* control = wl_proxy_marshal_constructor(m_manager, 0, &m_protocol->control, nullptr, output);
            m_proxies.append(control);
            wl_proxy_add_dispatcher(control, &Compositor::hear, nullptr, this);
            wl_proxy_marshal(control, 0, on ? m_protocol->on : m_protocol->off);
        }
        return wl_display_roundtrip(m_display) >= 0 && !m_refused;
    }

private:
    static int hear(const void* /*implementation*/, void* control, std::uint32_t /*opcode*/, const wl_message* event,
                    wl_argument* arguments) {
        const std::string_view name = event->name;
        if (name == "failed" || (name == "supported" && arguments->u == 0)) {
            static_cast<Compositor*>(wl_proxy_get_user_data(static_cast<wl_proxy*>(control)))->m_refused = true;
        }
        return 0;
    }

    void bind(std::uint32_t name, std::string_view interface) {
        const auto bindTo = [&](const wl_interface& kind) {
            return m_proxies.emplaceBack(static_cast<wl_proxy*>(wl_registry_bind(m_registry, name, &kind, 1)));
        };
        if (interface == wl_output_interface.name) {
            m_outputs.append(bindTo(wl_output_interface));
        }
        for (const PowerProtocol& protocol : powerProtocols()) {
            if (interface == protocol.manager.name) {
                m_manager = bindTo(protocol.manager);
                m_protocol = &protocol;
            }
        }
    }

    wl_display* m_display;
    wl_registry* m_registry;
    QList<wl_proxy*> m_proxies;
    QList<wl_proxy*> m_outputs;
    wl_proxy* m_manager = nullptr;
    const PowerProtocol* m_protocol = nullptr;
    bool m_refused = false;
};

bool switchByGnome(bool on) {
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        return false;
    }
    const QString service = "org.gnome.Mutter.DisplayConfig";
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/gnome/Mutter/DisplayConfig",
                                                       "org.freedesktop.DBus.Properties", "Set");
    call << service << QString("PowerSaveMode") << QVariant::fromValue(QDBusVariant(int(on ? kDpmsOn : kDpmsOff)));
    return QDBusConnection::sessionBus().call(call, QDBus::Block, kBusTimeoutMs).type() == QDBusMessage::ReplyMessage;
}

} // namespace

QString switchDisplays(quintptr /*window*/, bool on) {
    const QByteArray socket = QFile::encodeName(compositorSocket());
    if (wl_display* display = socket.isEmpty() ? nullptr : wl_display_connect(socket.constData())) {
        Compositor compositor(display);
        if (compositor.offersPower()) {
            return compositor.switchOutputs(on) ? "" : "the compositor refused";
        }
        return switchByGnome(on) ? "" : "the compositor offers no way to do that";
    }
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 != nullptr ? switchByDpms(x11->connection(), on) : "it is reached by neither X11 nor Wayland";
}

} // namespace gravwall::platform
