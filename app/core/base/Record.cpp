#include "app/core/base/Record.h"

#include <QDateTime>
#include <QMetaProperty>

namespace gravwall {
namespace {

QString snakeCase(const QString& name) {
    QString snake;
    for (const QChar letter : name) {
        if (letter.isUpper() && !snake.isEmpty()) {
            snake += '_';
        }
        snake += letter.toLower();
    }
    return snake;
}

bool isRecord(QMetaType type) {
    return type.flags().testFlag(QMetaType::IsGadget);
}

QJsonValue fieldToJson(const QMetaProperty& field, const QVariant& value) {
    if (field.isEnumType()) {
        return snakeCase(field.enumerator().valueToKey(value.toInt()));
    }
    if (isRecord(value.metaType())) {
        return recordToJson(*value.metaType().metaObject(), value.constData());
    }
    const QJsonValue json = value.typeId() == QMetaType::QDateTime ? value.toDateTime().toString(Qt::ISODate)
                                                                   : QJsonValue::fromVariant(value);
    return json == QJsonValue("") ? QJsonValue() : json;
}

/// Returns an invalid variant for null, and for a word that is none of the field's enumerators.
QVariant fieldFromJson(const QMetaProperty& field, const QJsonValue& json) {
    if (field.isEnumType()) {
        const QMetaEnum words = field.enumerator();
        for (int index = 0; index < words.keyCount(); ++index) {
            if (snakeCase(words.key(index)) == json.toString()) {
                return words.value(index);
            }
        }
        return {};
    }
    if (isRecord(field.metaType())) {
        QVariant record(field.metaType());
        recordFromJson(*field.metaType().metaObject(), record.data(), json.toObject());
        return record;
    }
    return json.isNull() ? QVariant() : json.toVariant();
}

} // namespace

QJsonObject recordToJson(const QMetaObject& type, const void* record) {
    QJsonObject object;
    for (int index = 0; index < type.propertyCount(); ++index) {
        const QMetaProperty field = type.property(index);
        object.insert(snakeCase(field.name()), fieldToJson(field, field.readOnGadget(record)));
    }
    return object;
}

void recordFromJson(const QMetaObject& type, void* record, const QJsonObject& object) {
    for (int index = 0; index < type.propertyCount(); ++index) {
        const QMetaProperty field = type.property(index);
        if (const QVariant value = fieldFromJson(field, object[snakeCase(field.name())]); value.isValid()) {
            field.writeOnGadget(record, value);
        }
    }
}

} // namespace gravwall
