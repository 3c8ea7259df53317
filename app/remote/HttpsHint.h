#pragma once

#include <QtGlobal>

// A browser speaks plain HTTP to an address that was typed without https://. TLS would only hang up on it.
namespace gravwall {

/// Makes the listening socket hand over a connection only once its first bytes have come, where the system can.
void acceptOnlyWithData(qintptr listening);

/// If the new connection has begun with plain HTTP, sends it an error that leads a browser on to HTTPS, and returns
/// true. The socket does not block.
bool answerPlainHttp(qintptr connection);

} // namespace gravwall
