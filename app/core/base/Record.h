// A record is a Q_GADGET struct whose fields are declared with GRAVWALL_FIELD. That one declaration gives the member
// for C++, the property for QML and the key for JSON.
#pragma once

#include <QJsonObject>
#include <QObject>

#define GRAVWALL_FIELD(Type, name)                                                                                     \
    Q_PROPERTY(Type name MEMBER name)                                                                                  \
    Type name = {};

namespace gravwall {

QJsonObject recordToJson(const QMetaObject& type, const void* record);
void recordFromJson(const QMetaObject& type, void* record, const QJsonObject& object);

/// Keys and enumerators are written in snake_case, and a time in ISO 8601. An empty text or time becomes null.
template <typename Record> QJsonObject toJson(const Record& record) {
    return recordToJson(Record::staticMetaObject, &record);
}

/// Unknown keys are ignored, and a field whose key is missing stays empty, so the writer may be another release.
template <typename Record> Record fromJson(const QJsonObject& object) {
    Record record;
    recordFromJson(Record::staticMetaObject, &record, object);
    return record;
}

} // namespace gravwall
