#pragma once

#include <QString>

/// Both need an administrator, and throw Failure.
namespace gravwall::platform {

/// Adds those of the installer's rules that are missing, and deletes the rules that shut the program out. One of the
/// installer's that is there already stays as an administrator may have edited it.
void openFirewall(const QString& program);

/// Deletes the installer's rules, and no others.
void closeFirewall();

} // namespace gravwall::platform
