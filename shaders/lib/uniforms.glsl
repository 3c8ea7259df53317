#ifndef UNIFORMS_GLSL
#define UNIFORMS_GLSL
#include "layout.h"
#include "random.h"
#include "formulas.h"

layout(std140, binding = MOTION_BINDING) uniform MotionBlock { Motion motion; };
layout(std140, binding = DRAWING_BINDING) uniform DrawingBlock { Drawing drawing; };

#endif
