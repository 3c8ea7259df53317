#pragma once

#include "app/core/settings/StateFolder.h"

#include <optional>

namespace gravwall {

enum class TokenKind { Full, ReadOnly };

/// The two secrets that HTTP asks for. One that is empty admits nobody.
struct TokenPair {
    QByteArray full;
    QByteArray readOnly;

    /// Takes the bytes of tokens.json. What is damaged in them is left empty.
    static TokenPair parse(const QByteArray& bytes);

    [[nodiscard]] const QByteArray& operator[](TokenKind kind) const {
        return kind == TokenKind::Full ? full : readOnly;
    }
    [[nodiscard]] bool isWhole() const { return !full.isEmpty() && !readOnly.isEmpty(); }
    /// The time that this takes says nothing of the tokens.
    [[nodiscard]] std::optional<TokenKind> kindOf(const QByteArray& shown) const;
};

/// Keeps them in the state folder, for its owner alone.
class Tokens {
public:
    explicit Tokens(StateFolder& folder) : m_folder(folder) {}

    [[nodiscard]] TokenPair pair() const { return TokenPair::parse(m_folder.file(StateFolder::kTokens).bytes); }
    /// Why the file is of no use, or empty.
    [[nodiscard]] QString fault() const;

    /// Makes both, if there is no file.
    void ensure();
    /// The other one stays, unless it is damaged.
    void renew(TokenKind kind);
    void remove() { m_folder.remove(StateFolder::kTokens); }

private:
    StateFolder& m_folder;
};

} // namespace gravwall
