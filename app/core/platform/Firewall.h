#pragma once

#include <optional>
#include <string>

namespace gravwall::platform {

/// What the system's firewall does with UDP that other machines send to this program.
struct Firewall {
    /// From Off on, each verdict is worse than the one before.
    enum class Verdict { Unreadable, Off, Allowed, NoRule, BlockedByRule, BlocksAll, GroupPolicy };

    Verdict verdict = Verdict::Unreadable;
    /// With Allowed and BlockedByRule: the rule's name, and the addresses that it covers, in the firewall's words.
    std::wstring rule{};
    std::wstring senders{};
};

/// Empty on a system that has no firewall unless its administrator sets one up.
std::optional<Firewall> inspectFirewall();

} // namespace gravwall::platform
