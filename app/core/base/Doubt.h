#pragma once

#include <QVariant>

namespace gravwall {

/// A valid value that may not mean what the operator intended. It gets a remark, and is no fault.
struct Doubt {
    QVariant reading; ///< The same value, spelt so that there is no doubt.
    QString remark;
};

} // namespace gravwall
