// Reads and writes Windows Firewall through COM. Firewall.cpp decides what the rules mean.
#include "app/core/platform/WindowsFirewall.h"

#include "app/core/base/Errors.h"
#include "app/core/platform/Firewall.h"

#include <QUuid>

#include <algorithm>
#include <memory>
#include <vector>
#include <windows.h>

#include <ole2.h>

#include <netfw.h>
#include <wrl/client.h>

namespace gravwall::platform {
namespace {

using Microsoft::WRL::ComPtr;
using ComText = std::unique_ptr<OLECHAR, decltype(&SysFreeString)>;

void requireSuccess(HRESULT result) {
    if (FAILED(result)) {
        throw Failure("Windows Firewall refuses: " + qt_error_string(result));
    }
}

ComText comText(const QString& text) {
    return {SysAllocString(text.toStdWString().c_str()), SysFreeString};
}

QString textOf(INetFwRule& rule, HRESULT (STDMETHODCALLTYPE INetFwRule::*getter)(BSTR*)) {
    BSTR raw = nullptr;
    (rule.*getter)(&raw);
    const ComText text(raw, SysFreeString);
    return QString::fromWCharArray(raw, SysStringLen(raw));
}

/// A rule's path may begin with the like of %ProgramFiles%.
QString withVariablesExpanded(const QString& path) {
    const std::wstring source = path.toStdWString();
    std::wstring expanded(ExpandEnvironmentStringsW(source.c_str(), nullptr, 0), L'\0');
    ExpandEnvironmentStringsW(source.c_str(), expanded.data(), static_cast<DWORD>(expanded.size()));
    return QString::fromWCharArray(expanded.c_str());
}

/// Empty for a rule of what goes out, or of a service.
std::optional<FirewallRule> readRule(INetFwRule& stored) {
    NET_FW_RULE_DIRECTION direction = NET_FW_RULE_DIR_OUT;
    NET_FW_ACTION action = NET_FW_ACTION_ALLOW;
    VARIANT_BOOL enabled = VARIANT_FALSE;
    LONG protocol = 0;
    LONG profiles = 0;
    stored.get_Direction(&direction);
    stored.get_Action(&action);
    stored.get_Enabled(&enabled);
    stored.get_Protocol(&protocol);
    stored.get_Profiles(&profiles);
    if (direction != NET_FW_RULE_DIR_IN || !textOf(stored, &INetFwRule::get_ServiceName).isEmpty()) {
        return std::nullopt;
    }
    return FirewallRule{.name = textOf(stored, &INetFwRule::get_Name),
                        .program = withVariablesExpanded(textOf(stored, &INetFwRule::get_ApplicationName)),
                        .protocol = static_cast<Protocol>(protocol),
                        .ports = textOf(stored, &INetFwRule::get_LocalPorts),
                        .senders = textOf(stored, &INetFwRule::get_RemoteAddresses),
                        .profiles = profiles,
                        .blocks = action == NET_FW_ACTION_BLOCK,
                        .enabled = enabled != VARIANT_FALSE};
}

/// COM, for as long as this lasts. It does not start in a thread of the other kind of apartment, which serves as well.
class Apartment {
public:
    Apartment() = default;
    Q_DISABLE_COPY_MOVE(Apartment)
    ~Apartment() {
        if (SUCCEEDED(m_started)) {
            CoUninitialize();
        }
    }

private:
    HRESULT m_started = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
};

/// The machine's own firewall, with its inbound rules as they were when this was made. It throws Failure.
class Policy {
public:
    Policy() {
        requireSuccess(CoCreateInstance(__uuidof(NetFwPolicy2), nullptr, CLSCTX_INPROC_SERVER,
                                        IID_PPV_ARGS(m_policy.GetAddressOf())));
        ComPtr<IUnknown> enumerator;
        ComPtr<IEnumVARIANT> items;
        requireSuccess(m_policy->get_Rules(&m_list));
        requireSuccess(m_list->get__NewEnum(&enumerator));
        requireSuccess(enumerator.As(&items));
        for (VARIANT item{}; items->Next(1, &item, nullptr) == S_OK; VariantClear(&item)) {
            ComPtr<INetFwRule> stored;
            if (item.vt != VT_DISPATCH || FAILED(item.pdispVal->QueryInterface(IID_PPV_ARGS(stored.GetAddressOf())))) {
                continue;
            }
            if (const std::optional<FirewallRule> rule = readRule(*stored.Get())) {
                m_rules.emplace_back(*rule, stored);
            }
        }
    }

    [[nodiscard]] Firewall read() const {
        LONG connected = 0;
        NET_FW_MODIFY_STATE localRules = NET_FW_MODIFY_STATE_OK;
        requireSuccess(m_policy->get_CurrentProfileTypes(&connected));
        m_policy->get_LocalPolicyModifyState(&localRules);
        Firewall firewall{.overriddenByPolicy = localRules == NET_FW_MODIFY_STATE_GP_OVERRIDE};
        for (const auto profile : {NET_FW_PROFILE2_DOMAIN, NET_FW_PROFILE2_PRIVATE, NET_FW_PROFILE2_PUBLIC}) {
            if ((connected & profile) != 0) {
                firewall.connected.append(readProfile(profile));
            }
        }
        for (const auto& [rule, stored] : m_rules) {
            firewall.rules.append(rule);
        }
        return firewall;
    }

    [[nodiscard]] bool has(const FirewallRule& wanted) const {
        return std::ranges::any_of(m_rules, [&](const auto& each) {
            return each.first.name == wanted.name && each.first.namesProgram(wanted.program);
        });
    }

    /// Adds it as a rule that allows, on every port and profile.
    void add(const FirewallRule& rule) {
        ComPtr<INetFwRule> stored;
        requireSuccess(
            CoCreateInstance(__uuidof(NetFwRule), nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(stored.GetAddressOf())));
        requireSuccess(stored->put_Name(comText(rule.name).get()));
        requireSuccess(stored->put_ApplicationName(comText(rule.program).get()));
        requireSuccess(stored->put_Protocol(static_cast<LONG>(rule.protocol)));
        requireSuccess(stored->put_RemoteAddresses(comText(rule.senders).get()));
        requireSuccess(stored->put_Direction(NET_FW_RULE_DIR_IN));
        requireSuccess(stored->put_Action(NET_FW_ACTION_ALLOW));
        requireSuccess(stored->put_Profiles(NET_FW_PROFILE2_ALL));
        requireSuccess(stored->put_Enabled(VARIANT_TRUE));
        requireSuccess(m_list->Add(stored.Get()));
    }

    void removeIf(const std::function<bool(const FirewallRule&)>& isUnwanted) {
        for (const auto& [rule, stored] : m_rules) {
            if (isUnwanted(rule)) {
                // Rules are removed by name, which one that must stay may share.
                const ComText name = comText(QUuid::createUuid().toString());
                requireSuccess(stored->put_Name(name.get()));
                requireSuccess(m_list->Remove(name.get()));
            }
        }
    }

private:
    [[nodiscard]] Firewall::Profile readProfile(NET_FW_PROFILE_TYPE2 profile) const {
        VARIANT_BOOL enabled = VARIANT_TRUE;
        VARIANT_BOOL blocksAll = VARIANT_FALSE;
        NET_FW_ACTION fallback = NET_FW_ACTION_BLOCK;
        m_policy->get_FirewallEnabled(profile, &enabled);
        m_policy->get_BlockAllInboundTraffic(profile, &blocksAll);
        m_policy->get_DefaultInboundAction(profile, &fallback);
        return {.bit = profile,
                .enabled = enabled != VARIANT_FALSE,
                .blocksAll = blocksAll != VARIANT_FALSE,
                .allowsByDefault = fallback == NET_FW_ACTION_ALLOW};
    }

    Apartment m_apartment;
    ComPtr<INetFwPolicy2> m_policy;
    ComPtr<INetFwRules> m_list;
    std::vector<std::pair<FirewallRule, ComPtr<INetFwRule>>> m_rules;
};

} // namespace

std::optional<Firewall> readFirewall() try { return Policy().read(); } catch (const Failure&) {
    return Firewall{};
}

void openFirewall(const QString& program) {
    Policy policy;
    for (const FirewallRule& rule : installersRules(program)) {
        if (!policy.has(rule)) {
            policy.add(rule);
        }
    }
    policy.removeIf([&](const FirewallRule& rule) {
        return rule.shutsOut(program) || (rule.isInstallers() && !rule.namesProgram(program));
    });
}

void closeFirewall() {
    Policy().removeIf(&FirewallRule::isInstallers);
}

} // namespace gravwall::platform
