#include "app/core/settings/Rebase.h"

#include "app/core/base/Wording.h"
#include "app/core/settings/Labels.h"

namespace gravwall {
namespace {

/// What has become of one entry of a list. A last one, with no entry, holds what was added at the end.
struct EntryFate {
    QStringList addedBefore{};
    std::optional<QString> entry{}; ///< Empty if it was removed.
};

/// The fate of each entry of `from`, by the fewest additions, removals and replacements that give `to`.
std::vector<EntryFate> fatesOf(const QStringList& from, const QStringList& to) {
    // Most changes touch few entries, so the table below covers only what lies between the equal ends.
    const qsizetype head = std::ranges::mismatch(from, to).in1 - from.begin();
    const qsizetype tail =
        std::mismatch(from.rbegin(), from.rend() - head, to.rbegin(), to.rend() - head).first - from.rbegin();
    const QStringList was = from.mid(head, from.size() - head - tail);
    const QStringList is = to.mid(head, to.size() - head - tail);

    // Each cell holds the number of edits that turn the rest of `was` into the rest of `is`.
    std::vector edits(was.size() + 1, std::vector<qsizetype>(is.size() + 1));
    const auto byReplacing = [&](qsizetype i, qsizetype j) { return edits[i + 1][j + 1] + (was[i] == is[j] ? 0 : 1); };
    for (qsizetype i = was.size(); i >= 0; --i) {
        for (qsizetype j = is.size(); j >= 0; --j) {
            edits[i][j] = i == was.size() || j == is.size()
                              ? was.size() - i + is.size() - j
                              : std::min({byReplacing(i, j), edits[i + 1][j] + 1, edits[i][j + 1] + 1});
        }
    }

    std::vector<EntryFate> fates(from.size() + 1);
    for (qsizetype i = 0; i < from.size(); ++i) {
        fates[i].entry = from[i];
    }
    for (qsizetype i = 0, j = 0; i < was.size() || j < is.size();) {
        if (i < was.size() && j < is.size() && edits[i][j] == byReplacing(i, j)) {
            fates[head + i++].entry = is[j++];
        } else if (i < was.size() && edits[i][j] == edits[i + 1][j] + 1) {
            fates[head + i++].entry.reset();
        } else {
            fates[head + i].addedBefore.append(is[j++]);
        }
    }
    return fates;
}

Conflict changedMeanwhile(const QString& what, const QString& how) {
    return Conflict(QString("%1 has been %2 since you last saw it").arg(what, how));
}

QStringList mergedLists(const Setting& setting, const QStringList& seen, const QStringList& wanted,
                        const QStringList& present, OnConflict onConflict) {
    const std::vector<EntryFate> ours = fatesOf(seen, wanted);
    const std::vector<EntryFate> theirs = fatesOf(seen, present);
    QStringList merged;
    for (qsizetype i = 0; i <= seen.size(); ++i) {
        const auto isChange = [&](const EntryFate& fate) { return i < seen.size() && fate.entry != seen[i]; };
        if (isChange(ours[i]) && isChange(theirs[i]) && ours[i].entry != theirs[i].entry &&
            onConflict == OnConflict::Refuse) {
            throw changedMeanwhile(QString("%1: %2").arg(setting.key, printable(seen[i])),
                                   theirs[i].entry ? "changed to " + printable(*theirs[i].entry) : "removed");
        }
        QStringList added = ours[i].addedBefore;
        added.removeIf([&](const QString& entry) { return theirs[i].addedBefore.contains(entry); });
        merged += theirs[i].addedBefore + added;
        if (const std::optional<QString>& entry = (isChange(ours[i]) ? ours : theirs)[i].entry) {
            merged.append(*entry);
        }
    }
    return merged;
}

} // namespace

Values rebased(Values wanted, const Values& seen, const Settings& settings, OnConflict onConflict) {
    for (auto value = wanted.begin(); value != wanted.end(); ++value) {
        const Setting& setting = SettingsTable::require(value.key());
        // A value from show control may change many times a second, and any lasting one replaces it.
        if (seen.value(value.key()).isNull() || settings.live.contains(setting.key)) {
            continue;
        }
        const QVariant present = setting.disclosed(settings.value(setting));
        const QVariant from = setting.validated(seen[value.key()]);
        const QVariant to = value->isNull() ? settings.beneathSaved(setting) : setting.validated(*value);
        if (present == from || present == to) {
            continue;
        }
        if ((setting.kind == Setting::Kind::List || setting.kind == Setting::Kind::Rows) && !value->isNull()) {
            *value =
                mergedLists(setting, typedEntriesOf(from), typedEntriesOf(to), typedEntriesOf(present), onConflict);
        } else if (onConflict == OnConflict::Refuse) {
            throw changedMeanwhile(setting.key, "changed to " + printable(screenTextOf(setting, present)));
        }
    }
    return wanted;
}

} // namespace gravwall
