#include "packaging/windows/boot/Registry.h"

#include "app/core/base/Errors.h"

namespace gravwall::boot {

void require(DWORD error, const QString& what) {
    if (error != ERROR_SUCCESS) {
        throw Failure(what + ": " + qt_error_string(static_cast<int>(error)));
    }
}

const wchar_t* wide(const QString& text) {
    return reinterpret_cast<const wchar_t*>(text.utf16());
}

Value Value::number(DWORD number) {
    return {REG_DWORD, QByteArray(reinterpret_cast<const char*>(&number), sizeof number)};
}

Value Value::text(const QString& text) {
    return {REG_SZ, QByteArray(reinterpret_cast<const char*>(text.utf16()), 2 * (text.size() + 1))};
}

QString Value::toText() const {
    return QString::fromUtf16(reinterpret_cast<const char16_t*>(bytes.constData()), bytes.size() / 2).remove(QChar());
}

std::optional<Value> Place::read() const {
    constexpr DWORD kLongestValue = 1 << 16;
    DWORD size = kLongestValue;
    Value value{REG_NONE, QByteArray(size, '\0')};
    const LSTATUS status =
        RegGetValueW(root, wide(key), wide(name), RRF_RT_ANY | RRF_NOEXPAND, &value.type, value.bytes.data(), &size);
    if (status == ERROR_FILE_NOT_FOUND) {
        return std::nullopt;
    }
    require(status, "cannot read " + key + "\\" + name);
    value.bytes.truncate(size);
    return value;
}

void Place::write(const std::optional<Value>& value) const {
    if (value) {
        require(RegSetKeyValueW(root, wide(key), wide(name), value->type, value->bytes.constData(),
                                static_cast<DWORD>(value->bytes.size())),
                "cannot write " + key + "\\" + name);
    } else if (read()) {
        require(RegDeleteKeyValueW(root, wide(key), wide(name)), "cannot remove " + key + "\\" + name);
    }
}

} // namespace gravwall::boot
