#pragma once

#include <QSGGeometryNode>
#include <QSGTextureMaterial>

namespace gravwall {

/// Copies a node's texture to the window, and reads nothing of what lies there. With no depth buffer, Qt Quick blends
/// even its own opaque materials.
class UnblendedMaterial : public QSGMaterial {
public:
    /// The node must be one of Qt's texture nodes, in a scene graph on a GPU. Its own material serves while it is
    /// dimmed.
    static void giveTo(QSGGeometryNode& node);

    [[nodiscard]] QSGMaterialType* type() const override;
    [[nodiscard]] QSGMaterialShader* createShader(QSGRendererInterface::RenderMode mode) const override;
    [[nodiscard]] const QSGOpaqueTextureMaterial& blended() const { return m_blended; }

private:
    explicit UnblendedMaterial(const QSGOpaqueTextureMaterial& blended) : m_blended(blended) {}

    const QSGOpaqueTextureMaterial& m_blended;
};

} // namespace gravwall
