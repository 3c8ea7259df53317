#include "app/core/base/Names.h"

#include <QLocale>
#include <QRegularExpression>

namespace gravwall {

QString composed(const QString& name) {
    return name.normalized(QString::NormalizationForm_C);
}

QString visiblePartOf(const QString& name) {
    // Beyond the two categories, these are Unicode's other default ignorable code points, and three blank symbols. A
    // mark with no letter before it has nothing to stand on.
    static const QRegularExpression unseen(
        R"([\p{Cc}\p{Cf}\x{34f}\x{115f}\x{1160}\x{17b4}\x{17b5}\x{180b}-\x{180f}\x{2065}\x{3164}\x{fe00}-\x{fe0f})"
        R"(\x{ffa0}\x{fff0}-\x{fff8}\x{e0000}-\x{e0fff}\x{2800}\x{fffc}\x{1d159}])");
    static const QRegularExpression bareMarks(R"(\A[\p{M} ]+)");
    return name.simplified().remove(unseen).remove(bareMarks).simplified();
}

QString listInWords(const QStringList& names) {
    return QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(names);
}

} // namespace gravwall
