#pragma once

#include "app/core/settings/HostAndPort.h"
#include "app/core/settings/Key.h"
#include "app/core/settings/Normalize.h"

namespace gravwall::keys {

inline const Key<bool> kRemoteEnabled{
    {.key = "remote.enabled",
     .page = Page::Remote,
     .changedBy = Role::Operator,
     .label = QT_TR_NOOP("Web remote"),
     .help = QT_TR_NOOP("Serves a page for a phone or a desk, and an HTTP interface. Both ask for a token.")},
    {.fallback = false}};

inline const Key<QString> kRemoteAddress{
    {.key = "remote.address",
     .page = Page::Remote,
     .changedBy = Role::Operator,
     .label = QT_TR_NOOP("Web address"),
     .help =
         QT_TR_NOOP("Where to listen. 127.0.0.1 is this machine alone, and 0.0.0.0 is every network that it is on."),
     .rare = true},
    {.fallback = "127.0.0.1", .normalize = normalizeAddress}};

inline const Key<int> kRemotePort{{.key = "remote.port",
                                   .page = Page::Remote,
                                   .changedBy = Role::Operator,
                                   .label = QT_TR_NOOP("Web port"),
                                   .help = QT_TR_NOOP("The TCP port of the web remote."),
                                   .hasSlider = false,
                                   .rare = true},
                                  {.fallback = 8470, .low = 1, .high = 65535}};

inline const Key<QString> kRemoteCertificate{
    {.key = "remote.certificate",
     .page = Page::Remote,
     .changedBy = Role::Operator,
     .label = QT_TR_NOOP("Certificate"),
     .help = QT_TR_NOOP("A PEM file. With it and its key the web port speaks HTTPS alone. Without, whoever can listen "
                        "to the network can read the token."),
     .rare = true},
    {.fallback = "", .longest = 1000}};

inline const Key<QString> kRemoteKey{{.key = "remote.key",
                                      .page = Page::Remote,
                                      .changedBy = Role::Operator,
                                      .label = QT_TR_NOOP("Private key"),
                                      .help = QT_TR_NOOP("The PEM file with the certificate's key, under no password."),
                                      .rare = true},
                                     {.fallback = "", .longest = 1000}};

inline const Key<bool> kPhones{{.key = "remote.phones",
                                .page = Page::Remote,
                                .changedBy = Role::Operator,
                                .label = QT_TR_NOOP("HTTPS for phones"),
                                .help = QT_TR_NOOP("While the web remote is on, it also listens on a second port, with "
                                                   "a certificate that the wall makes for itself.")},
                               {.fallback = false}};

inline const Key<QString> kPhoneAddress{
    {.key = "remote.phone_address",
     .page = Page::Remote,
     .changedBy = Role::Operator,
     .label = QT_TR_NOOP("Phones' address"),
     .help = QT_TR_NOOP("Where to listen for phones. 0.0.0.0 is every network that the wall is on."),
     .rare = true},
    {.fallback = "0.0.0.0", .normalize = normalizeAddress}};

inline const Key<int> kPhonePort{{.key = "remote.phone_port",
                                  .page = Page::Remote,
                                  .changedBy = Role::Operator,
                                  .label = QT_TR_NOOP("Phones' port"),
                                  .help = QT_TR_NOOP("The TCP port for phones. It must differ from the web port."),
                                  .hasSlider = false,
                                  .rare = true},
                                 {.fallback = 8473, .low = 1, .high = 65535}};

inline const Key<bool> kOscEnabled{
    {.key = "osc.enabled",
     .page = Page::Remote,
     .label = QT_TR_NOOP("Show control (OSC)"),
     .help = QT_TR_NOOP("Lets a show controller play the physics and the look, choose presets, and wake the wall.")},
    {.fallback = false}};

inline const Key<QString> kOscAddress{
    {.key = "osc.address",
     .page = Page::Remote,
     .label = QT_TR_NOOP("OSC address"),
     .help = QT_TR_NOOP("Where to listen. OSC asks for no token: with 0.0.0.0, anyone on the network can send it."),
     .rare = true},
    {.fallback = "127.0.0.1", .normalize = normalizeAddress}};

inline const Key<int> kOscPort{{.key = "osc.port",
                                .page = Page::Remote,
                                .label = QT_TR_NOOP("OSC port"),
                                .help = QT_TR_NOOP("The UDP port that the controller sends to."),
                                .hasSlider = false,
                                .rare = true},
                               {.fallback = 9000, .low = 1, .high = 65535}};

inline const Key<QString> kOscSendTo{
    {.key = "osc.send_to",
     .page = Page::Remote,
     .changedBy = Role::Operator,
     .label = QT_TR_NOOP("Send events to"),
     .help = QT_TR_NOOP("A host and a UDP port, like 127.0.0.1:9001. A program for sound or light there is told by OSC "
                        "what the hands do. Show control need not be on.")},
    {.fallback = "", .normalize = HostAndPort::normalize}};

} // namespace gravwall::keys
