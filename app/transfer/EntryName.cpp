#include "app/transfer/EntryName.h"

#include "app/base/Errors.h"
#include "app/base/Wording.h"
#include "app/transfer/Export.h"

#include <QRegularExpression>

namespace gravwall {
namespace {

constexpr qsizetype kLongestPartBytes = 240;
constexpr qsizetype kMostParts = 8;

bool isLitter(const QString& part) {
    return part.startsWith('.') ||
           QStringList{"__MACOSX", "Thumbs.db", "desktop.ini"}.contains(part, Qt::CaseInsensitive);
}

std::optional<EntryName::Kind> kindAt(const QStringList& parts) {
    if (parts.size() == 1) {
        return parts[0] == kExportedSettings             ? EntryName::Kind::Settings
               : !exportExtras().key(parts[0]).isEmpty() ? std::optional(EntryName::Kind::Extra)
                                                         : std::nullopt;
    }
    if (parts.size() == 2 && parts[0] == "presets" && parts[1].endsWith(".toml", Qt::CaseInsensitive)) {
        return EntryName::Kind::Preset;
    }
    return parts.value(0) == "pictures" ? std::optional(EntryName::Kind::Picture) : std::nullopt;
}

} // namespace

void requireStorable(const QString& path) {
    // Windows drops a dot or a space at the end, and takes some words for devices.
    static const QRegularExpression unfit(R"([\p{Cc}\\:*?"<>|]|[. ]\z|\A(con|prn|aux|nul|com\d|lpt\d) *(\.|\z))",
                                          QRegularExpression::CaseInsensitiveOption);
    const QStringList parts = path.split('/');
    if (path.startsWith('/') || parts.contains("..")) {
        throw BadInput(printable(path) + ": the name leads out of the state folder");
    }
    const auto isFit = [](const QString& part) {
        return !part.isEmpty() && QStringView(part).isValidUtf16() && part.toUtf8().size() <= kLongestPartBytes &&
               !part.contains(unfit);
    };
    if (parts.size() > kMostParts || !std::ranges::all_of(parts, isFit)) {
        throw BadInput(printable(path) + ": not every system can store a file of that name");
    }
}

EntryName EntryName::parse(const QString& name) {
    QStringList parts = name.split('/');
    parts.removeAll(".");
    if (!parts.contains("..") && !name.startsWith('/') && std::ranges::any_of(parts, isLitter)) {
        return {};
    }
    requireStorable(parts.join('/'));
    for (const QStringList& inner : {parts, parts.mid(1)}) {
        if (const std::optional<Kind> kind = kindAt(inner)) {
            return {*kind, inner.join('/')};
        }
    }
    throw BadInput(printable(name) +
                   " does not belong in an export, which holds settings.toml, presets/ and pictures/");
}

} // namespace gravwall
