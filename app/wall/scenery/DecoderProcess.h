#pragma once

#include "app/wall/scenery/PictureFile.h"

namespace gravwall {

/// What one picture may cost.
struct DecoderLimits {
    double processorSeconds = 15;
    double waitedSeconds = 60; ///< A busy machine may give the decoder only a share of a core.
    std::uint64_t mebibytes = 1024;
};

/// Has the program gravwall-decode decode the bytes, and waits for it. It gets less memory if the machine has less to
/// spare. Throws BadInput with the cause, which may be a NotDecoded.
PictureFile runDecoder(const QByteArray& bytes, int side, DecoderLimits limits = {});

} // namespace gravwall
