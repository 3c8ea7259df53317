#pragma once

#include <QQuickImageProvider>

namespace gravwall {

/// Gives QML small pictures of files, which Qt asks for on a thread of its own. They go through the readers that the
/// wall uses, so the same limits hold.
class Thumbnails : public QQuickImageProvider {
public:
    static constexpr const char* kName = "thumbnail";

    Thumbnails() : QQuickImageProvider(Image, ForceAsynchronousImageLoading) {}

    /// Returns an empty address for an empty path.
    static QUrl urlOf(const QString& path);

    QImage requestImage(const QString& id, QSize* size, const QSize& /*requestedSize*/) override;
};

} // namespace gravwall
