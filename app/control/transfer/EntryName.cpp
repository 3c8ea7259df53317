#include "app/control/transfer/EntryName.h"

#include "app/control/transfer/Export.h"
#include "app/core/base/Errors.h"
#include "app/core/base/Files.h"
#include "app/core/base/Names.h"
#include "app/core/base/Wording.h"

namespace gravwall {
namespace {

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

EntryName EntryName::parse(const QString& name) {
    QStringList parts = composed(name).split('/');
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
