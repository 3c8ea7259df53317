#pragma once

#include "app/control/Control.h"
#include "app/remote/Api.h"

// The parts of a route that changes what the wall stores.
namespace gravwall {

/// Carries out a request, and returns remarks for the caller.
using Change = std::function<QStringList(const Request&)>;
using View = std::function<QJsonObject()>;

/// What a change saves, and what the next start would bring if it were not saved.
struct Stored {
    QString file{}; ///< A file of the state folder, or empty for all of them.
    QString loss = "the change will be lost";
};

/// Calls the verb, and answers with the view once the change is on the disk.
Api::Handler changing(Control& control, const Change& verb, const View& view, const Stored& stored = {});

/// A change that has no remarks of its own.
Change silent(const std::function<void(const Request&)>& verb);

/// Whether the request goes on with the change before it, as a dragged slider does.
bool continuesStep(const Request& request);

/// Throws BadInput unless the body gives text under that key, or leaves out one that has a fallback.
QString textIn(const QJsonObject& body, const QString& key, const std::optional<QString>& fallback = {});

} // namespace gravwall
