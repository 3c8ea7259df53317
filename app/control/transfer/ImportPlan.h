#pragma once

#include "app/control/transfer/Import.h"
#include "app/control/transfer/Uses.h"

namespace gravwall {

/// What an import brings only if it is asked to, since it could weaken the wall or shut its operator out.
struct ImportPart {
    QString word; ///< The part's name after --with.
    const char* label;
    const char* help;
    QStringList keys{}; ///< The keys of the part's settings, with wildcards.
    QString file{};     ///< The part's file in the state folder. An export holds it only if asked to.

    /// The last one asks for all the others too.
    static const std::vector<ImportPart>& table();
    /// Throws BadInput, with the nearest word, unless each of these names a part.
    static void requireKnown(const QStringList& with);

    /// Whether the setting belongs to any part.
    static bool covers(const Setting& setting);

    [[nodiscard]] bool isAskedFor(const QStringList& with) const;
};

/// What an import brings of an archive, worked out before anything changes.
struct ImportPlan {
    /// Says why the token may not save that value, or nothing. A null value unsets the setting.
    using Limit = std::function<QString(const Setting&, const QVariant&)>;

    Choices choices;       ///< What will be saved.
    QStringList files;     ///< The archive's files that are taken, by their names in the state folder.
    bool byToken = false;  ///< It is a restore over the network, and does only what the token may.
    QStringList account{}; ///< For the command, with keys: what changes, and what is left out.

    // For the glass and the phone, with labels.
    QStringList changes{}; ///< A line for each setting, preset and picture that changes.
    QStringList leftOut{}; ///< The labels of the settings and files that were not asked for.
    QStringList remarks{}; ///< A line for whatever else will not be as the archive has it.

    /// `with` names the parts that were asked for beyond those of a plain import. A `limit` makes it the token's plan.
    /// Throws BadInput.
    static ImportPlan of(const UnpackedArchive& unpacked, const Uses& wall, const QStringList& with,
                         const Limit& limit = {});
    /// The files of a plan that is not the token's.
    static QStringList filesOf(const UnpackedArchive& unpacked, const QStringList& with);

    /// Leaves the wall's own value of that setting as it is in `saved`.
    void keepOwn(const QString& key, const Choices& saved);
};

} // namespace gravwall
