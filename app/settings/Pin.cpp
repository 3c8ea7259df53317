#include "app/settings/Pin.h"

#include "app/base/Errors.h"

#include <QJsonDocument>
#include <QPasswordDigestor>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>

namespace gravwall {
namespace {

constexpr int kRounds = 120000;
constexpr qsizetype kHashBytes = 32;
constexpr int kFreeTries = 2;
constexpr qint64 kFirstWait = 5;
constexpr qint64 kLongestWait = 3600;

QString hashOf(const QString& digits, const QJsonObject& record) {
    const int rounds = std::clamp(record["rounds"].toInt(), 1, 20 * kRounds);
    return QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, digits.toUtf8(),
                                              record["salt"].toString().toUtf8(), rounds, kHashBytes)
        .toHex();
}

} // namespace

Pin::Pin(StateFolder& folder) : m_folder(folder) {
    connect(&folder, &StateFolder::edited, this, &Pin::changed);
}

QJsonObject Pin::record() const {
    return QJsonDocument::fromJson(m_folder.file(StateFolder::kPin).bytes).object();
}

void Pin::store(const QJsonObject& record) {
    m_folder.write(StateFolder::kPin, QJsonDocument(record).toJson());
}

void Pin::set(const QString& digits) {
    if (!digits.contains(QRegularExpression(R"(\A[0-9]{4,12}\z)"))) {
        throw BadInput(tr("A PIN has 4 to 12 digits."));
    }
    const auto random = [] { return QString::number(QRandomGenerator::system()->generate64(), 16); };
    QJsonObject fresh{{"format", 1}, {"salt", random() + random()}, {"rounds", kRounds}};
    fresh["hash"] = hashOf(digits, fresh);
    store(fresh);
    emit changed();
}

void Pin::remove() {
    m_folder.remove(StateFolder::kPin);
    emit changed();
}

bool Pin::isWhole(const QJsonObject& record) {
    return record["hash"].toString().size() == 2 * kHashBytes && record["salt"].isString() &&
           record["rounds"].toInt() > 0;
}

QString Pin::fault() const {
    const FileContents file = m_folder.file(StateFolder::kPin);
    if (isWhole(record()) || !file.exists) {
        return {};
    }
    return (file.failure.isEmpty() ? m_folder.pathOf(StateFolder::kPin) + ": the file is damaged" : file.failure) +
           ", so no PIN opens the settings; run `gravwall reset-pin`, and set the PIN again";
}

qint64 Pin::secondsToWait(qint64 now) {
    QJsonObject state = record();
    const int wrong = state.value("wrong").toInt();
    if (wrong <= kFreeTries) {
        return 0;
    }
    if (state.value("last_wrong").toInteger() > now) {
        // The clock was set back. Start the wait again, so that it cannot last until the clock catches up.
        state["last_wrong"] = now;
        store(state);
    }
    const qint64 wait = std::min(kFirstWait << std::min(wrong - kFreeTries - 1, 20), kLongestWait);
    return std::max<qint64>(state.value("last_wrong").toInteger() + wait - now, 0);
}

bool Pin::accepts(const QString& digits, qint64 now) {
    if (secondsToWait(now) > 0) {
        return false;
    }
    QJsonObject state = record();
    if (!fault().isEmpty()) {
        throw Failure(tr("The PIN's file is damaged. Run: gravwall reset-pin"));
    }
    const bool right = hashOf(digits, state) == state.value("hash").toString();
    if (!right || state.value("wrong").toInt() > 0) {
        state["wrong"] = right ? 0 : state.value("wrong").toInt() + 1;
        state["last_wrong"] = now;
        store(state);
    }
    return right;
}

} // namespace gravwall
