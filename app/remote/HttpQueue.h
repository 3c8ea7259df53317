#pragma once

#include "app/remote/Budget.h"
#include "app/remote/Exchange.h"

#include <atomic>
#include <list>
#include <memory>
#include <optional>

namespace gravwall {

/// Requests on their way from the server's thread to the wall's, which get through at a pace that costs no frames.
class HttpQueue {
public:
    static constexpr int kPerSecond = 50;
    /// The share of the wall's thread that requests may take.
    static constexpr double kShareOfThread = 0.03;
    static constexpr int kMostWaitingPerToken = 32;
    static constexpr double kLongestWait = 30;

    /// Has that run on the wall's thread.
    using Post = std::function<void(const std::function<void()>&)>;
    using Serve = std::function<void(const Request&, const Reply&)>;

    HttpQueue(Post post, Serve serve) : m_post(std::move(post)), m_serve(std::move(serve)) {}

    /// A later pump() calls `finish`. False if too many are waiting.
    bool add(double now, Request request, std::function<void(const Response&)> finish,
             double longestWait = kLongestWait);
    /// Passes on what is due, and finishes what has been answered or has waited too long.
    void pump(double now);
    /// Finishes all.
    void abandon();
    [[nodiscard]] bool isEmpty() const { return m_waiting.empty(); }

private:
    /// What the two threads share.
    struct Answer {
        Response response;
        std::atomic<bool> ready = false;
    };

    struct Waiting {
        Request request;
        std::function<void(const Response&)> finish;
        double deadline = 0;
        std::shared_ptr<Answer> answer{}; ///< Null until it has been passed on.
    };

    void passOn(Waiting& waiting);

    Post m_post;
    Serve m_serve;
    std::list<Waiting> m_waiting;
    Budget m_pace{kPerSecond, 4};
    Budget m_time{kShareOfThread, 0.003};
    /// What the wall's thread has spent since the last pump().
    std::shared_ptr<std::atomic<double>> m_secondsSpent = std::make_shared<std::atomic<double>>();
};

} // namespace gravwall
