#include "app/cli/AskWall.h"
#include "app/cli/Command.h"

namespace gravwall {
namespace {

int runToken(const Invocation& call) {
    Request request{.method = "POST", .path = "/local/token"};
    if (call.has("--new")) {
        request.query.insert("new", {});
    }
    if (call.has("--read-only")) {
        request.query.insert("read-only", {});
    }
    print(askAsOwner(call, request).object()["token"].toString() + "\n");
    return Fine;
}

const RegisteredCommand kTokenCommand([] {
    return Command{
        .name = "token",
        .summary = "Prints the token for HTTP.",
        .details = "No wall needs to be running.",
        .example = "token --read-only",
        .options = {{.name = "--new", .help = "Replaces the token first, so that the old one stops working."},
                    {.name = "--read-only", .help = "Takes the token for monitoring, which can change nothing."}},
        .run = runToken};
});

} // namespace
} // namespace gravwall
