#include "app/remote/HttpConnections.h"

#include <algorithm>

namespace gravwall {

void HttpConnections::opened(double now, Id id, const QByteArray& address, std::function<void()> hangUp) {
    m_open[id] = {address, std::move(hangUp), now + kSilenceTimeoutSeconds};
    std::map<QByteArray, int> strangers;
    int count = 0;
    for (const auto& [each, connection] : m_open) {
        strangers[connection.address] += static_cast<int>(connection.isStranger);
        count += static_cast<int>(connection.isStranger);
    }
    if (count > kMostStrangers) {
        const auto first = std::ranges::max_element(m_open, {}, [&](const auto& each) {
            return std::tuple(each.second.isStranger, strangers[each.second.address], -each.second.deadline);
        });
        first->second.hangUp();
        m_open.erase(first);
    }
}

void HttpConnections::showedToken(double now, Id id, double timeoutSeconds) {
    if (const auto found = m_open.find(id); found != m_open.end()) {
        found->second.isStranger = false;
        found->second.deadline = now + timeoutSeconds;
    }
}

void HttpConnections::finishedRequest(double now, Id id) {
    if (const auto found = m_open.find(id); found != m_open.end()) {
        found->second.deadline = now + kSilenceTimeoutSeconds;
    }
}

void HttpConnections::hangUpOnLate(double now) {
    std::erase_if(m_open, [&](const auto& each) {
        const bool isLate = now >= each.second.deadline;
        if (isLate) {
            each.second.hangUp();
        }
        return isLate;
    });
}

} // namespace gravwall
