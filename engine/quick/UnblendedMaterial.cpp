#include "engine/quick/UnblendedMaterial.h"

#include <cstring>

namespace gravwall {
namespace {

struct UnblendedShader : QSGMaterialShader {
    UnblendedShader() {
        // Those of QSGOpaqueTextureMaterial. Their one uniform is the matrix.
        setShaderFileName(VertexStage, ":/qt-project.org/scenegraph/shaders_ng/opaquetexture.vert.qsb");
        setShaderFileName(FragmentStage, ":/qt-project.org/scenegraph/shaders_ng/opaquetexture.frag.qsb");
        setFlag(UpdatesGraphicsPipelineState);
    }

    bool updateUniformData(RenderState& state, QSGMaterial* /*material*/, QSGMaterial* /*old*/) override {
        std::memcpy(state.uniformData()->data(), state.combinedMatrix().constData(), 16 * sizeof(float));
        return true;
    }

    void updateSampledImage(RenderState& state, int /*binding*/, QSGTexture** texture, QSGMaterial* material,
                            QSGMaterial* /*old*/) override {
        const QSGOpaqueTextureMaterial& blended = static_cast<UnblendedMaterial*>(material)->blended();
        *texture = blended.texture();
        blended.texture()->setFiltering(blended.filtering());
        blended.texture()->commitTextureOperations(state.rhi(), state.resourceUpdateBatch());
    }

    bool updateGraphicsPipelineState(RenderState& /*state*/, GraphicsPipelineState* pipeline, QSGMaterial* /*material*/,
                                     QSGMaterial* /*old*/) override {
        pipeline->blendEnable = false;
        return true;
    }
};

} // namespace

void UnblendedMaterial::giveTo(QSGGeometryNode& node) {
    node.setOpaqueMaterial(new UnblendedMaterial(dynamic_cast<const QSGOpaqueTextureMaterial&>(*node.material())));
    node.setFlag(QSGNode::OwnsOpaqueMaterial);
}

QSGMaterialType* UnblendedMaterial::type() const {
    static QSGMaterialType type;
    return &type;
}

QSGMaterialShader* UnblendedMaterial::createShader(QSGRendererInterface::RenderMode /*mode*/) const {
    return new UnblendedShader;
}

} // namespace gravwall
