#pragma once

#include "app/control/Control.h"

#include <QMultiHash>

namespace gravwall {

/// Finds the settings and presets that use a picture or a folder. It goes by the file that a name leads to, so the
/// name's spelling does not matter. It holds copies, and so can be asked on another thread.
class PictureUsers {
public:
    /// A setting that names a picture, in one layer or in one preset's file.
    struct User {
        QString key{};
        QString name{}; ///< The setting's value.
        Settings::Origin origin{};
        QString preset{};
        QString presetFile{}; ///< Empty for a layer.

        /// Whether only the operator's file or the command line could let go of the picture.
        [[nodiscard]] bool isFixed() const;
    };

    /// Layers that another hides count too, since they come back when that one goes.
    PictureUsers(const Settings& settings, const std::vector<Preset>& presets, SettingsSources sources);

    /// Those that name the file or the folder at that path, or a picture in that folder.
    [[nodiscard]] QList<User> of(const QString& path) const;
    /// Throws BadInput with the users, if there are any.
    void requireUnused(const QString& path) const;

    /// A phrase for each user, like "the picture" or "the preset Foyer". A long list is cut short.
    static QStringList inWords(const QList<User>& users);

private:
    SettingsSources m_sources;
    QList<User> m_users;
    /// Places in m_users, by the last two parts of each name. So no disk is asked about a name that cannot match.
    QMultiHash<QString, qsizetype> m_indexByPart;
};

/// Takes the picture or folder at that path out of the saved settings and the operator's presets, so that it can be
/// deleted. Throws BadInput before it changes anything, also if the operator's file or --set names it.
void freePicture(Control& control, Role role, const QString& path);

} // namespace gravwall
