#pragma once

#include <QSGMaterial>
#include <QSGSimpleTextureNode>

namespace gravwall {

/// Copies a node's texture to the window, and reads nothing of what lies there. With no depth buffer, Qt Quick blends
/// even its own opaque materials.
class UnblendedMaterial : public QSGMaterial {
public:
    explicit UnblendedMaterial(const QSGSimpleTextureNode& node) : m_node(node) {}

    [[nodiscard]] QSGMaterialType* type() const override;
    [[nodiscard]] QSGMaterialShader* createShader(QSGRendererInterface::RenderMode mode) const override;
    [[nodiscard]] const QSGSimpleTextureNode& node() const { return m_node; }

private:
    const QSGSimpleTextureNode& m_node;
};

} // namespace gravwall
