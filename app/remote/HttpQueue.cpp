#include "app/remote/HttpQueue.h"

#include "app/core/platform/Platform.h"

namespace gravwall {

bool HttpQueue::add(double now, Request request, std::function<void(const Response&)> finish, double longestWait) {
    const auto isAlike = [&](const Waiting& each) { return each.request.role == request.role; };
    if (std::ranges::count_if(m_waiting, isAlike) >= kMostWaitingPerToken) {
        return false;
    }
    m_waiting.push_back({std::move(request), std::move(finish), now + longestWait});
    return true;
}

void HttpQueue::passOn(Waiting& waiting) {
    waiting.answer = std::make_shared<Answer>();
    m_post(
        [serve = m_serve, request = waiting.request, wanted = std::weak_ptr(waiting.answer), spent = m_secondsSpent] {
            // What a client has been told was not done must not be done late.
            if (const std::shared_ptr<Answer> answer = wanted.lock()) {
                const double before = platform::threadSeconds();
                serve(request, [answer](const Response& response) {
                    answer->response = response;
                    answer->ready = true;
                });
                *spent += platform::threadSeconds() - before;
            }
        });
}

void HttpQueue::pump(double now) {
    std::erase_if(m_waiting, [&](const Waiting& each) {
        const bool isAnswered = each.answer && each.answer->ready;
        if (!isAnswered && now < each.deadline) {
            return false;
        }
        each.finish(isAnswered ? each.answer->response
                               : Response::error(Response::Busy, "the wall did not answer in time"));
        return true;
    });
    m_time.spend(now, m_secondsSpent->exchange(0));
    // A slider on a phone must not wait behind monitoring that has run wild.
    for (const bool mayChange : {true, false}) {
        for (Waiting& each : m_waiting) {
            if (!each.answer && (each.request.role >= Role::Network) == mayChange &&
                m_pace.secondsToWait(now) + m_time.secondsToWait(now) == 0) {
                m_pace.spend(now, 1);
                passOn(each);
            }
        }
    }
}

void HttpQueue::abandon() {
    for (const Waiting& each : std::exchange(m_waiting, {})) {
        each.finish(Response::error(Response::Busy, "the server is stopping"));
    }
}

} // namespace gravwall
