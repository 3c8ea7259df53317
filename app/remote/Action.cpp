#include "app/remote/Action.h"

#include "app/core/base/Errors.h"
#include "app/core/base/Wording.h"

namespace gravwall {

const std::vector<Action>& Action::all() {
    const auto holding = [](Hold hold) {
        return [hold](Operation& operation, Role role) { operation.hold(role, hold); };
    };
    static const std::vector<Action> actions{
        {"wake", holding(Hold::Awake), true},
        {"sleep", holding(Hold::Asleep), true},
        {"resume", holding(Hold::None), true},
        {"calendar", &Operation::followCalendar, true},
        {"scatter", &Operation::scatter},
        {"clean", [](Operation& operation, Role role) { operation.clean(role); }},
        {"end-cleaning", &Operation::endCleaning},
        {"learn-room", &Operation::learnRoom},
        {"undo", [](Operation& operation, Role role) { operation.control().undo.takeBack(role); }},
        {"restart", &Operation::restart}};
    return actions;
}

const Action& Action::named(const QString& name) {
    QStringList names;
    for (const Action& action : all()) {
        if (action.name.compare(name, Qt::CaseInsensitive) == 0) {
            return action;
        }
        names.append(action.name);
    }
    throw BadInput(QString(R"(there is no action "%1"; %2)").arg(printable(name), didYouMean(name, names)));
}

} // namespace gravwall
