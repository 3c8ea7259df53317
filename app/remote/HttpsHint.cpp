#include "app/remote/HttpsHint.h"

#include <QHostAddress>
#include <QUrl>
#include <QtEndian>

#include <array>
#include <microhttpd.h>

#ifndef _WIN32
#include <netinet/in.h>
#include <netinet/tcp.h>
#endif

namespace gravwall {
namespace {

#ifdef MSG_NOSIGNAL
constexpr int kSendFlags = MSG_NOSIGNAL;
#else
constexpr int kSendFlags = 0;
#endif

/// The wall's own end of the connection, so that nothing of the request need be believed.
QByteArray secureUrlOf(MHD_socket socket) {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;
    getsockname(socket, reinterpret_cast<sockaddr*>(&storage), &size);
    const QHostAddress address(reinterpret_cast<const sockaddr*>(&storage));
    bool isVersion4 = false;
    const QHostAddress version4(address.toIPv4Address(&isVersion4));
    QUrl url("https:/");
    url.setHost((isVersion4 ? version4 : address).toString());
    url.setPort(qFromBigEndian(reinterpret_cast<const sockaddr_in&>(storage).sin_port)); // IPv6 has it there too.
    return url.toEncoded();
}

} // namespace

void acceptOnlyWithData([[maybe_unused]] qintptr listening) {
#ifdef TCP_DEFER_ACCEPT
    constexpr int kLongestWaitSeconds = 10;
    setsockopt(static_cast<MHD_socket>(listening), IPPROTO_TCP, TCP_DEFER_ACCEPT, &kLongestWaitSeconds, sizeof(int));
#endif
}

bool answerPlainHttp(qintptr connection) {
    const auto socket = static_cast<MHD_socket>(connection);
    // HTTP begins with a method in capitals, and TLS with the byte 22.
    std::array<char, 8192> request{};
    if (recv(socket, request.data(), 1, MSG_PEEK) != 1 || request[0] < 'A' || request[0] > 'Z') {
        return false;
    }
    recv(socket, request.data(), request.size(),
         0); // Unread bytes would reset the connection before the answer is read.
    // It is an error and no redirect, so that a script cannot take it for success.
    const QByteArray url = secureUrlOf(socket);
    const QByteArray text = "This wall's address begins with https. Open " + url + "\n";
    const QByteArray answer = "HTTP/1.1 400 Bad Request\r\nConnection: close\r\nCache-Control: no-store\r\n"
                              "Content-Type: text/plain; charset=utf-8\r\nRefresh: 0; url=" +
                              url + "\r\nContent-Length: " + QByteArray::number(text.size()) + "\r\n\r\n" + text;
    send(socket, answer.constData(), static_cast<int>(answer.size()), kSendFlags);
    return true;
}

} // namespace gravwall
