#pragma once

#include "app/control/transfer/Import.h"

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

    [[nodiscard]] bool isAskedFor(const QStringList& with) const;
};

/// What an import brings of an archive, worked out before anything changes.
struct ImportPlan {
    Choices choices;       ///< What will be saved.
    QStringList files;     ///< The archive's files that are taken, by their names in the state folder.
    QStringList account{}; ///< For the operator: what changes, and what is left out.
    QStringList leftOut{}; ///< For the glass: the labels of the settings and files that were not asked for.

    /// `with` names the parts that were asked for beyond those of a plain import. Throws BadInput.
    static ImportPlan of(const UnpackedArchive& unpacked, const Settings& present, const QStringList& with);
    /// The plan's files alone.
    static QStringList filesOf(const UnpackedArchive& unpacked, const QStringList& with);
};

} // namespace gravwall
