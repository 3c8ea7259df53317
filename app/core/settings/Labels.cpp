#include "app/core/settings/Labels.h"

#include "app/core/base/Wording.h"
#include "app/core/settings/Pages.h"
#include "app/core/settings/SettingsTable.h"

#include <QLocale>
#include <QRegularExpression>

namespace gravwall {
namespace {

QString tr(const char* text) {
    return QCoreApplication::translate("Labels", text);
}

} // namespace

QString typedTextOf(const QVariant& value) {
    if (value.typeId() != QMetaType::QStringList && value.typeId() != QMetaType::QVariantList) {
        return value.typeId() == QMetaType::Double ? numberText(value.toDouble()) : value.toString();
    }
    return typedEntriesOf(value).join(value.toList().value(0).typeId() == QMetaType::QVariantList ? "; " : ", ");
}

QStringList typedEntriesOf(const QVariant& list) {
    QStringList entries;
    std::ranges::transform(list.toList(), std::back_inserter(entries), typedTextOf);
    return entries;
}

QString fullLabelOf(const Setting& setting) {
    const auto sharesLabel = [&](const Setting& row) { return qstrcmp(row.label, setting.label) == 0; };
    if (std::ranges::count_if(SettingsTable::rows(), sharesLabel) < 2) {
        return translated(setting.label);
    }
    const QString owner = setting.page == Page::Edges ? tr("%1 edge").arg(setting.key.section('.', 1, 1))
                                                      : titleOf(setting.page).toLower();
    return QString("%1 (%2)").arg(translated(setting.label), owner);
}

QString withLabels(const QString& message) {
    // A key within a path or a file's name is left alone.
    static const QRegularExpression dottedWord(R"((?<![\w./\\-])[a-z_]+(\.[a-z_]+)+)");
    QString worded;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : dottedWord.globalMatch(message)) {
        if (const Setting* setting = SettingsTable::find(match.captured())) {
            worded += message.mid(copied, match.capturedStart() - copied) + fullLabelOf(*setting);
            copied = match.capturedEnd();
        }
    }
    return worded + message.mid(copied);
}

QString screenMessageOf(const Failure& failure) {
    const auto* refused = dynamic_cast<const BadValue*>(&failure);
    return withLabels(refused == nullptr ? failure.message() : refused->setting().key + ": " + refused->cause());
}

QString screenTextOf(const Setting& setting, const QVariant& value) {
    const QString words = typedTextOf(value);
    if (setting.kind == Setting::Kind::Switch) {
        return value.toBool() ? tr("On") : tr("Off");
    }
    if (words.isEmpty()) {
        return setting.sample == Sample::Screens ? tr("Main screen") : tr("None");
    }
    if (words == "0" && setting.range.zeroIsOff) {
        return tr("Off");
    }
    if (setting.kind == Setting::Kind::Choice || (setting.range.allowsAuto && words == kAuto)) {
        return setting.labelOf(words);
    }
    const bool large = setting.kind == Setting::Kind::Integer && value.toDouble() > 99999;
    return large ? QLocale(QLocale::English).toString(value.toLongLong()) : words;
}

} // namespace gravwall
