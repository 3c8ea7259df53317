#include "app/remote/Certificate.h"

#include "app/core/base/BuildDay.h"
#include "app/core/base/Errors.h"

#include <QCryptographicHash>
#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTimeZone>
#include <QtEndian>

#include <array>
#include <gnutls/gnutls.h>
#include <gnutls/x509.h>
#include <memory>

namespace gravwall {
namespace {

/// Apple's systems refuse a certificate that lasts over 825 days, and browsers a public one that lasts over 398.
constexpr int kLifetimeDays = 397;
/// So that it is valid at once on a phone whose clock is behind the wall's.
constexpr int kBackdatedDays = 2;

void requireTls(int outcome) {
    if (outcome < 0) {
        throw BadInput(QString::fromLocal8Bit(gnutls_strerror(outcome)));
    }
}

template <typename Object> auto owned(int (*create)(Object**), void (*destroy)(Object*)) {
    Object* object = nullptr;
    requireTls(create(&object));
    return std::unique_ptr<Object, void (*)(Object*)>(object, destroy);
}

gnutls_datum_t datumOf(const QByteArray& bytes) {
    return {reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.constData())),
            static_cast<unsigned>(bytes.size())};
}

template <typename Object>
QByteArray encoded(int (*encode)(Object*, gnutls_x509_crt_fmt_t, gnutls_datum_t*), Object* object,
                   gnutls_x509_crt_fmt_t format) {
    gnutls_datum_t datum{};
    requireTls(encode(object, format, &datum));
    QByteArray bytes(reinterpret_cast<const char*>(datum.data), datum.size);
    gnutls_free(datum.data);
    return bytes;
}

/// Browsers look for the address here alone. One that the wall gets later is covered by the same warning.
void addNames(gnutls_x509_crt_t certificate, const QString& host) {
    for (const QByteArray& name : {host.toLatin1(), host.toLatin1() + ".local", QByteArray("localhost")}) {
        requireTls(gnutls_x509_crt_set_subject_alt_name(certificate, GNUTLS_SAN_DNSNAME, name.constData(),
                                                        static_cast<unsigned>(name.size()), GNUTLS_FSAN_APPEND));
    }
    for (const QHostAddress& address : QNetworkInterface::allAddresses()) {
        if (address.protocol() == QAbstractSocket::IPv4Protocol) {
            const quint32 bytes = qToBigEndian(address.toIPv4Address());
            requireTls(gnutls_x509_crt_set_subject_alt_name(certificate, GNUTLS_SAN_IPADDRESS, &bytes, sizeof bytes,
                                                            GNUTLS_FSAN_APPEND));
        }
    }
}

/// The machine's name, if a certificate can hold it.
QString hostLabel() {
    const QString host = QSysInfo::machineHostName().section('.', 0, 0).toLower();
    return host.contains(QRegularExpression(R"(\A[a-z0-9]([a-z0-9-]{0,48}[a-z0-9])?\z)")) ? host : "gravwall";
}

/// Firefox refuses, with no way round, a second certificate that has the issuer and the serial number of another.
void setRandomSerial(gnutls_x509_crt_t certificate) {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    words[0] = qToBigEndian(0x4000'0000U | (words[0] >> 2U)); // The number must be positive, with no leading zero.
    requireTls(gnutls_x509_crt_set_serial(certificate, words.data(), sizeof words));
}

} // namespace

Certificate Certificate::make(const QDateTime& now) {
    // A handshake with this curve costs the server a small part of what one with RSA does.
    const auto key = owned(gnutls_x509_privkey_init, gnutls_x509_privkey_deinit);
    requireTls(
        gnutls_x509_privkey_generate(key.get(), GNUTLS_PK_ECDSA, GNUTLS_CURVE_TO_BITS(GNUTLS_ECC_CURVE_SECP256R1), 0));
    const auto made = owned(gnutls_x509_crt_init, gnutls_x509_crt_deinit);
    gnutls_x509_crt_t certificate = made.get();
    const QDateTime from = (isBelievable(now.date()) ? now : dayOfBuild().startOfDay()).addDays(-kBackdatedDays);
    const QByteArray subject = "Gravwall on " + hostLabel().toLatin1();
    requireTls(gnutls_x509_crt_set_version(certificate, 3));
    requireTls(gnutls_x509_crt_set_key(certificate, key.get()));
    requireTls(gnutls_x509_crt_set_dn_by_oid(certificate, GNUTLS_OID_X520_COMMON_NAME, 0, subject.constData(),
                                             static_cast<unsigned>(subject.size())));
    requireTls(gnutls_x509_crt_set_activation_time(certificate, from.toSecsSinceEpoch()));
    requireTls(gnutls_x509_crt_set_expiration_time(certificate, from.addDays(kLifetimeDays).toSecsSinceEpoch()));
    requireTls(gnutls_x509_crt_set_basic_constraints(certificate, 0, -1));
    requireTls(gnutls_x509_crt_set_key_usage(certificate, GNUTLS_KEY_DIGITAL_SIGNATURE));
    requireTls(gnutls_x509_crt_set_key_purpose_oid(certificate, GNUTLS_KP_TLS_WWW_SERVER, 0));
    setRandomSerial(certificate);
    addNames(certificate, hostLabel());
    requireTls(gnutls_x509_crt_sign2(certificate, certificate, key.get(), GNUTLS_DIG_SHA256, 0));
    return parse(encoded(gnutls_x509_crt_export2, certificate, GNUTLS_X509_FMT_PEM),
                 encoded(gnutls_x509_privkey_export2, key.get(), GNUTLS_X509_FMT_PEM));
}

Certificate Certificate::parse(const QByteArray& certificate, const QByteArray& key) {
    const gnutls_datum_t certificateDatum = datumOf(certificate);
    const gnutls_datum_t keyDatum = datumOf(key);
    const auto pair = owned(gnutls_certificate_allocate_credentials, gnutls_certificate_free_credentials);
    requireTls(gnutls_certificate_set_x509_key_mem(pair.get(), &certificateDatum, &keyDatum, GNUTLS_X509_FMT_PEM));
    const auto read = owned(gnutls_x509_crt_init, gnutls_x509_crt_deinit);
    gnutls_x509_crt_t first = read.get();
    requireTls(gnutls_x509_crt_import(first, &certificateDatum, GNUTLS_X509_FMT_PEM));

    constexpr unsigned kSignatureAlone = GNUTLS_VERIFY_DO_NOT_ALLOW_SAME | GNUTLS_VERIFY_DISABLE_CA_SIGN |
                                         GNUTLS_VERIFY_DISABLE_TIME_CHECKS | GNUTLS_VERIFY_DISABLE_TRUSTED_TIME_CHECKS;
    unsigned objections = 0;
    const bool isChecked = gnutls_x509_crt_verify(first, &first, 1, kSignatureAlone, &objections) >= 0;
    const QByteArray digest = QCryptographicHash::hash(encoded(gnutls_x509_crt_export2, first, GNUTLS_X509_FMT_DER),
                                                       QCryptographicHash::Sha256);
    return {.pem = certificate == key ? certificate : certificate + key,
            .fingerprint = QString::fromLatin1(digest.toHex(' ').toUpper()),
            .validFrom = QDateTime::fromSecsSinceEpoch(gnutls_x509_crt_get_activation_time(first), QTimeZone::utc()),
            .validUntil = QDateTime::fromSecsSinceEpoch(gnutls_x509_crt_get_expiration_time(first), QTimeZone::utc()),
            .isSelfSigned = isChecked && objections == 0};
}

} // namespace gravwall
