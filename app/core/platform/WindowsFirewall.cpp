#include "app/core/platform/Firewall.h"

#include <algorithm>
#include <vector>
#include <windows.h>

#include <ole2.h>

#include <netfw.h>
#include <wrl/client.h>

namespace gravwall::platform {
namespace {

using Microsoft::WRL::ComPtr;
using Verdict = Firewall::Verdict;

/// NET_FW_IP_PROTOCOL_ANY, which MinGW's headers lack.
constexpr LONG kAnyProtocol = 256;
constexpr DWORD kLongestPath = 32768;

struct Rule {
    std::wstring name;
    std::wstring senders;
    LONG profiles = 0;
    NET_FW_ACTION action = NET_FW_ACTION_BLOCK;
};

std::wstring textOf(INetFwRule& rule, HRESULT (STDMETHODCALLTYPE INetFwRule::*getter)(BSTR*)) {
    BSTR raw = nullptr;
    if (FAILED((rule.*getter)(&raw)) || raw == nullptr) {
        return {};
    }
    std::wstring text(raw, SysStringLen(raw));
    SysFreeString(raw);
    return text;
}

std::wstring ownPath() {
    std::wstring path(kLongestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
    return path;
}

/// A rule's path may begin with the like of %ProgramFiles%, and Windows' own prompt writes it in lower case.
bool namesProgram(INetFwRule& rule, const std::wstring& program) {
    std::wstring path(kLongestPath, L'\0');
    ExpandEnvironmentStringsW(textOf(rule, &INetFwRule::get_ApplicationName).c_str(), path.data(), kLongestPath);
    return CompareStringOrdinal(path.c_str(), -1, program.c_str(), -1, TRUE) == CSTR_EQUAL;
}

bool governsInboundUdp(INetFwRule& rule) {
    VARIANT_BOOL enabled = VARIANT_FALSE;
    NET_FW_RULE_DIRECTION direction = NET_FW_RULE_DIR_OUT;
    LONG protocol = 0;
    rule.get_Enabled(&enabled);
    rule.get_Direction(&direction);
    rule.get_Protocol(&protocol);
    return enabled != VARIANT_FALSE && direction == NET_FW_RULE_DIR_IN &&
           (protocol == NET_FW_IP_PROTOCOL_UDP || protocol == kAnyProtocol);
}

/// The enabled rules for inbound UDP that name this program. Empty if the rules cannot be read.
std::optional<std::vector<Rule>> ownRules(INetFwPolicy2& policy) {
    ComPtr<INetFwRules> all;
    ComPtr<IUnknown> enumerator;
    ComPtr<IEnumVARIANT> items;
    if (FAILED(policy.get_Rules(&all)) || FAILED(all->get__NewEnum(&enumerator)) || FAILED(enumerator.As(&items))) {
        return std::nullopt;
    }
    const std::wstring program = ownPath();
    std::vector<Rule> rules;
    for (VARIANT item{}; items->Next(1, &item, nullptr) == S_OK; VariantClear(&item)) {
        ComPtr<INetFwRule> rule;
        if (item.vt == VT_DISPATCH && SUCCEEDED(item.pdispVal->QueryInterface(IID_PPV_ARGS(rule.GetAddressOf()))) &&
            governsInboundUdp(*rule.Get()) && namesProgram(*rule.Get(), program)) {
            Rule& own = rules.emplace_back();
            own.name = textOf(*rule.Get(), &INetFwRule::get_Name);
            own.senders = textOf(*rule.Get(), &INetFwRule::get_RemoteAddresses);
            rule->get_Profiles(&own.profiles);
            rule->get_Action(&own.action);
        }
    }
    return rules;
}

Firewall inspectProfile(INetFwPolicy2& policy, NET_FW_PROFILE_TYPE2 profile, const std::vector<Rule>& rules) {
    VARIANT_BOOL enabled = VARIANT_TRUE;
    VARIANT_BOOL blocksAll = VARIANT_FALSE;
    NET_FW_ACTION fallback = NET_FW_ACTION_BLOCK;
    policy.get_FirewallEnabled(profile, &enabled);
    policy.get_BlockAllInboundTraffic(profile, &blocksAll);
    policy.get_DefaultInboundAction(profile, &fallback);
    if (enabled == VARIANT_FALSE) {
        return {.verdict = Verdict::Off};
    }
    if (blocksAll != VARIANT_FALSE) {
        return {.verdict = Verdict::BlocksAll};
    }
    for (const NET_FW_ACTION action : {NET_FW_ACTION_BLOCK, NET_FW_ACTION_ALLOW}) { // A block beats any allowance.
        const auto rule = std::ranges::find_if(
            rules, [&](const Rule& each) { return each.action == action && (each.profiles & profile) != 0; });
        if (rule != rules.end()) {
            return {.verdict = action == NET_FW_ACTION_BLOCK ? Verdict::BlockedByRule : Verdict::Allowed,
                    .rule = rule->name,
                    .senders = rule->senders};
        }
    }
    return {.verdict = fallback == NET_FW_ACTION_ALLOW ? Verdict::Off : Verdict::NoRule};
}

/// Each connected network has a profile, and the tracker may be on any of them. So the worst one counts.
Firewall inspectConnectedProfiles() {
    ComPtr<INetFwPolicy2> policy;
    LONG connected = 0;
    if (FAILED(CoCreateInstance(__uuidof(NetFwPolicy2), nullptr, CLSCTX_INPROC_SERVER,
                                IID_PPV_ARGS(policy.GetAddressOf()))) ||
        FAILED(policy->get_CurrentProfileTypes(&connected))) {
        return {};
    }
    NET_FW_MODIFY_STATE localRules = NET_FW_MODIFY_STATE_OK;
    policy->get_LocalPolicyModifyState(&localRules);
    if (localRules == NET_FW_MODIFY_STATE_GP_OVERRIDE) {
        return {.verdict = Verdict::GroupPolicy};
    }
    const std::optional<std::vector<Rule>> rules = ownRules(*policy.Get());
    if (!rules) {
        return {};
    }
    Firewall worst;
    for (const auto profile : {NET_FW_PROFILE2_DOMAIN, NET_FW_PROFILE2_PRIVATE, NET_FW_PROFILE2_PUBLIC}) {
        if ((connected & profile) != 0) {
            const Firewall found = inspectProfile(*policy.Get(), profile, *rules);
            worst = found.verdict > worst.verdict ? found : worst;
        }
    }
    return worst;
}

} // namespace

std::optional<Firewall> inspectFirewall() {
    // This fails if the thread is in the other kind of apartment already, which serves as well.
    const HRESULT started = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    Firewall firewall = inspectConnectedProfiles();
    if (SUCCEEDED(started)) {
        CoUninitialize();
    }
    return firewall;
}

} // namespace gravwall::platform
