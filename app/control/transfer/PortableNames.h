#pragma once

#include <QSet>
#include <QStringList>

namespace gravwall {

/// Gives out the names within one folder of an archive. Every system can store each, an import takes it, and no two
/// differ only in letter case or Unicode form.
class PortableNames {
public:
    /// Whether a relative path needs no change.
    static bool isPortable(const QString& name);
    /// Puts the paths first whose files need no other name, so that they keep theirs.
    static QStringList portableFirst(QStringList paths);

    /// The name of the file or folder at that path, or one like it, after `prefix`, which is empty or ends in a slash.
    QString claim(const QString& path, const QString& prefix = {});

private:
    QSet<QString> m_taken;
};

} // namespace gravwall
