#include "app/core/settings/Tokens.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <array>

namespace gravwall {
namespace {

QByteArray randomToken() {
    std::array<quint32, 5> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex();
}

/// Compares hashes, which have one length, and looks at every byte of them.
bool isSameSecret(const QByteArray& first, const QByteArray& second) {
    const QByteArray a = QCryptographicHash::hash(first, QCryptographicHash::Sha256);
    const QByteArray b = QCryptographicHash::hash(second, QCryptographicHash::Sha256);
    volatile int differences = 0;
    for (qsizetype i = 0; i < a.size(); ++i) {
        differences = differences | (a[i] ^ b[i]);
    }
    return differences == 0;
}

} // namespace

TokenPair TokenPair::parse(const QByteArray& bytes) {
    static const QRegularExpression form(R"(\A[A-Za-z0-9_-]{32,200}\z)");
    const QJsonObject record = QJsonDocument::fromJson(bytes).object();
    const auto token = [&](const char* key) {
        const QString text = record[key].toString();
        return text.contains(form) ? text.toLatin1() : QByteArray();
    };
    return {token("full"), token("read_only")};
}

std::optional<TokenKind> TokenPair::kindOf(const QByteArray& shown) const {
    const bool isFull = isSameSecret(shown, full);
    const bool isReadOnly = isSameSecret(shown, readOnly);
    if (shown.isEmpty() || !(isFull || isReadOnly)) {
        return std::nullopt;
    }
    return isReadOnly ? TokenKind::ReadOnly : TokenKind::Full;
}

QString Tokens::fault() const {
    const FileContents file = m_folder.file(StateFolder::kTokens);
    if (!file.exists || pair().isWhole()) {
        return {};
    }
    return (file.failure.isEmpty() ? m_folder.pathOf(StateFolder::kTokens) + ": the file is damaged" : file.failure) +
           "; run `gravwall token --new`, and hand out the tokens again";
}

void Tokens::ensure() {
    if (!m_folder.file(StateFolder::kTokens).exists) {
        renew(TokenKind::Full);
    }
}

void Tokens::renew(TokenKind kind) {
    const TokenPair old = pair();
    const auto next = [&](TokenKind each) {
        return QString::fromLatin1(each == kind || old[each].isEmpty() ? randomToken() : old[each]);
    };
    const QJsonObject record{{"format", 1}, {"full", next(TokenKind::Full)}, {"read_only", next(TokenKind::ReadOnly)}};
    m_folder.write(StateFolder::kTokens, QJsonDocument(record).toJson());
}

} // namespace gravwall
