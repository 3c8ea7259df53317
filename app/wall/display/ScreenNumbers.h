#pragma once

namespace gravwall {

/// Shows on each screen, for a few seconds, its place in QGuiApplication::screens() and its name.
void showScreenNumbers();

} // namespace gravwall
