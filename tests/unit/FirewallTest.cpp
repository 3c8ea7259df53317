#include "app/cli/FirewallChecks.h"
#include "tests/unit/Helpers.h"

#include <random>

namespace gravwall::testing {
namespace {

using platform::Firewall;
using platform::FirewallRule;
using platform::Protocol;
using VerdictKind = platform::FirewallVerdict::Kind;

const char* const kWallProgram = R"(C:\Program Files\Gravwall\gravwall.exe)";
constexpr int kPrivateNetwork = 2;
constexpr int kPublicNetwork = 4;

Firewall firewallWith(const QList<FirewallRule>& rules) {
    return {.connected = {{.bit = kPublicNetwork}}, .rules = rules};
}

/// What Windows leaves when its question is refused.
FirewallRule refusal(Protocol protocol) {
    return {.name = "gravwall.exe",
            .program = QString(kWallProgram).toLower(),
            .protocol = protocol,
            .ports = "*",
            .senders = "*",
            .blocks = true};
}

VerdictKind verdictForPhones(const Firewall& firewall) {
    return firewall.judge(kWallProgram, Protocol::Tcp, 8473).kind;
}

QList<Finding> firewallFindings(const Values& values, const Firewall& firewall) {
    return checkFirewall({.commandLine = values}, {}, firewall, kWallProgram);
}

Values everyPortOpen() {
    return {{"tuio.enabled", true},   {"tuio.address", "0.0.0.0"},   {"osc.enabled", true},  {"osc.address", "0.0.0.0"},
            {"remote.enabled", true}, {"remote.address", "0.0.0.0"}, {"remote.phones", true}};
}

TEST(Firewall, theInstallersRulesLetInEveryServiceThatDoctorChecks) {
    const QList<Finding> closed = firewallFindings(everyPortOpen(), firewallWith({}));
    QStringList services;
    for (const Finding& finding : closed) {
        services.append(finding.text.section(',', 0, 0));
        EXPECT_EQ(finding.verdict, Finding::Verdict::Warning);
        EXPECT_THAT(finding.advice.toStdString(), HasSubstr("gravwall-boot open-firewall"));
    }
    EXPECT_EQ(services, (QStringList{"TUIO", "OSC", "the web remote", "phones"}));

    const QList<Finding> open =
        firewallFindings(everyPortOpen(), firewallWith(platform::installersRules(kWallProgram)));
    EXPECT_EQ(open.size(), closed.size());
    for (const Finding& finding : open) {
        EXPECT_EQ(finding.verdict, Finding::Verdict::Fine);
        EXPECT_THAT(finding.text.toStdString(), HasSubstr("lets in LocalSubnet"));
    }
}

TEST(Firewall, doctorSaysNothingOfPortsThatOnlyThisMachineReaches) {
    const Values onLoopback{{"tuio.enabled", true}, {"osc.enabled", true}, {"remote.enabled", true}};
    EXPECT_TRUE(firewallFindings(onLoopback, firewallWith({})).isEmpty());
}

TEST(Firewall, aRuleCountsOnlyForItsProgramProtocolPortAndNetwork) {
    const FirewallRule byHand{.name = "By hand", .protocol = Protocol::Tcp, .ports = "80,8470-8473"};
    const auto verdictWith = [&](const std::function<void(FirewallRule&)>& change) {
        FirewallRule rule = byHand;
        change(rule);
        return verdictForPhones(firewallWith({rule}));
    };
    EXPECT_EQ(verdictForPhones(firewallWith({byHand})), VerdictKind::Allowed);
    EXPECT_EQ(verdictWith([](auto& rule) { rule.protocol = Protocol::Any; }), VerdictKind::Allowed);
    EXPECT_EQ(verdictWith([](auto& rule) { rule.protocol = Protocol::Udp; }), VerdictKind::NoRule);
    EXPECT_EQ(verdictWith([](auto& rule) { rule.ports = "8470,RPC"; }), VerdictKind::NoRule);
    EXPECT_EQ(verdictWith([](auto& rule) { rule.ports = "*"; }), VerdictKind::NoRule);
    EXPECT_EQ(verdictWith([](auto& rule) { rule.program = R"(C:\other.exe)"; }), VerdictKind::NoRule);
    EXPECT_EQ(verdictWith([](auto& rule) { rule.profiles = kPrivateNetwork; }), VerdictKind::NoRule);
    EXPECT_EQ(verdictWith([](auto& rule) { rule.enabled = false; }), VerdictKind::NoRule);
}

TEST(Firewall, theWorstOfTheConnectedNetworksCounts) {
    Firewall firewall{.connected = {{.bit = kPrivateNetwork, .enabled = false}}};
    EXPECT_EQ(verdictForPhones(firewall), VerdictKind::Off);
    firewall.connected.prepend({.bit = kPublicNetwork});
    EXPECT_EQ(verdictForPhones(firewall), VerdictKind::NoRule);
    firewall.rules = platform::installersRules(kWallProgram);
    firewall.connected[0].blocksAll = true;
    EXPECT_EQ(verdictForPhones(firewall), VerdictKind::BlocksAll);
    firewall.overriddenByPolicy = true;
    EXPECT_EQ(verdictForPhones(firewall), VerdictKind::GroupPolicy);
    EXPECT_EQ(verdictForPhones({}), VerdictKind::Unreadable);
}

TEST(Firewall, aBlockBeatsEveryAllowanceInAnyOrder) {
    QList<FirewallRule> rules = platform::installersRules(kWallProgram);
    rules << refusal(Protocol::Tcp) << FirewallRule{.name = "By hand", .ports = "8473"};
    std::mt19937 chance(1);
    for (int round = 0; round < 20; ++round) {
        std::shuffle(rules.begin(), rules.end(), chance);
        EXPECT_EQ(verdictForPhones(firewallWith(rules)), VerdictKind::BlockedByRule);
        EXPECT_EQ(firewallWith(rules).judge(kWallProgram, Protocol::Udp, 3333).kind, VerdictKind::Allowed);
    }
}

TEST(Firewall, onlyARuleThatBlocksEverySenderOfThisProgramHasToGo) {
    EXPECT_TRUE(refusal(Protocol::Udp).shutsOut(kWallProgram));
    EXPECT_FALSE(refusal(Protocol::Udp).shutsOut(R"(D:\gravwall.exe)"));
    QList<FirewallRule> administrators(3, refusal(Protocol::Udp));
    administrators[0].blocks = false;
    administrators[1].senders = "10.1.0.0/255.255.0.0";
    administrators[2].enabled = false;
    for (const FirewallRule& rule : administrators) {
        EXPECT_FALSE(rule.shutsOut(kWallProgram));
    }
}

TEST(Firewall, aRuleThatWasMadeByHandUnderTheInstallersNameIsNotItsOwn) {
    EXPECT_TRUE(platform::installersRules(R"(D:\Wall\gravwall.exe)").last().isInstallers());
    EXPECT_FALSE((FirewallRule{.name = "Gravwall remote", .protocol = Protocol::Tcp, .ports = "8470"}.isInstallers()));
}

} // namespace
} // namespace gravwall::testing
