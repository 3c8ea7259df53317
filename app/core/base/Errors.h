#pragma once

#include <QString>

#include <stdexcept>
#include <system_error>

namespace gravwall {

/// The words for a value of errno. On Windows, qt_error_string would take it for one of the system's own codes.
inline QString errnoText(int number) {
    return QString::fromLocal8Bit(std::generic_category().message(number).c_str());
}

/// A failure at run time. The program ends with 1.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& message) : std::runtime_error(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// A bad argument, file or value. The program ends with 2.
class BadInput : public Failure {
public:
    using Failure::Failure;
};

/// A request that would be good from somebody with more rights.
class Forbidden : public BadInput {
public:
    using BadInput::BadInput;
};

/// A request that was meant for a state which has passed.
class Conflict : public BadInput {
public:
    using BadInput::BadInput;
};

} // namespace gravwall
