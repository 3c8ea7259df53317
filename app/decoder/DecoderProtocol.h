// `gravwall-decode SIDE` reads a picture's file from its standard input, and answers on its standard output.
// A running wall calls whichever decoder an upgrade has installed, so none of this may change.
#pragma once

namespace gravwall {

/// The decoder's exit codes.
enum class DecoderExit {
    /// The answer is a line "WIDTH HEIGHT", a line with a remark or nothing, and the pixels in ARGB32_Premultiplied.
    Decoded = 0,
    /// The answer is the cause, in UTF-8.
    Refused = 20,
    /// The system would not give it more memory.
    OutOfMemory = 21,
};

} // namespace gravwall
