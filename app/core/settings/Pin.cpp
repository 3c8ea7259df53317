#include "app/core/settings/Pin.h"

#include "app/core/base/Errors.h"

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
const QString kStaff = "staff";

QString hashOf(const QString& digits, const QJsonObject& record) {
    const int rounds = std::clamp(record["rounds"].toInt(), 1, 20 * kRounds);
    return QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, digits.toUtf8(),
                                              record["salt"].toString().toUtf8(), rounds, kHashBytes)
        .toHex();
}

bool matches(const QString& digits, const QJsonObject& record) {
    return Pin::isWhole(record) && hashOf(digits, record) == record["hash"].toString();
}

/// `other` is the record of the other PIN.
QJsonObject recordFor(const QString& digits, const QJsonObject& other) {
    if (!digits.contains(QRegularExpression(R"(\A[0-9]{4,12}\z)"))) {
        throw BadInput(Pin::tr("A PIN has 4 to 12 digits."));
    }
    if (matches(digits, other)) {
        throw BadInput(Pin::tr("The staff's PIN and the operator's must differ."));
    }
    const auto random = [] { return QString::number(QRandomGenerator::system()->generate64(), 16); };
    QJsonObject fresh{{"salt", random() + random()}, {"rounds", kRounds}};
    fresh["hash"] = hashOf(digits, fresh);
    return fresh;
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

bool Pin::isSetForStaff() const {
    return isWhole(record().value(kStaff).toObject());
}

void Pin::set(const QString& digits) {
    const QJsonValue staff = record().value(kStaff);
    QJsonObject fresh = recordFor(digits, staff.toObject());
    fresh.insert("format", 1);
    fresh.insert(kStaff, staff);
    store(fresh);
    emit changed();
}

void Pin::setForStaff(const QString& digits) {
    QJsonObject state = record();
    if (!isWhole(state)) {
        throw BadInput(tr("Set the operator's PIN first. Without it, the knock opens everything."));
    }
    state.insert(kStaff, recordFor(digits, state));
    store(state);
    emit changed();
}

void Pin::removeForStaff() {
    if (QJsonObject state = record(); !state.take(kStaff).isUndefined()) {
        store(state);
        emit changed();
    }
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

Role Pin::roleOf(const QString& digits, qint64 now) {
    if (secondsToWait(now) > 0) {
        return Role::Visitor;
    }
    QJsonObject state = record();
    if (!fault().isEmpty()) {
        throw Failure(tr("The PIN's file is damaged. Run: gravwall reset-pin"));
    }
    const Role role = matches(digits, state)                            ? Role::Operator
                      : matches(digits, state.value(kStaff).toObject()) ? Role::Staff
                                                                        : Role::Visitor;
    const int wrong = state.value("wrong").toInt();
    // Only now and then, or the staff's PIN between guesses would give endless tries at the operator's.
    const bool forgives = role == Role::Operator ||
                          (role == Role::Staff && std::abs(now - state.value("forgiven").toInteger()) >= kLongestWait);
    if (role == Role::Visitor) {
        state["wrong"] = wrong + 1;
        state["last_wrong"] = now;
        store(state);
    } else if (forgives && wrong > 0) {
        state["wrong"] = 0;
        state["forgiven"] = now;
        store(state);
    }
    return role;
}

} // namespace gravwall
