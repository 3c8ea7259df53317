#include "app/control/History.h"

#include <algorithm>
#include <functional>

namespace gravwall {

constexpr std::size_t kMostSteps = 100;

void History::record(const Step& step, Gesture gesture) {
    if (gesture == Gesture::Continues && !m_steps.empty() && m_steps.back().what == step.what) {
        m_steps.back().after = m_steps.back().after.changedLike(step.before, step.after);
        return;
    }
    // A step that has changed nothing was kept only in case its gesture went on.
    if (!m_steps.empty() && m_steps.back().before == m_steps.back().after && !m_steps.back().isImport) {
        m_steps.pop_back();
    }
    m_steps.push_back(step);
    if (m_steps.size() > kMostSteps) {
        m_steps.pop_front();
    }
}

const History::Step* History::next(const Choices& now) const {
    const auto step = std::find_if(m_steps.rbegin(), m_steps.rend(), [&](const Step& each) {
        return each.isImport || now.changedLike(each.after, each.before) != now;
    });
    return step == m_steps.rend() ? nullptr : &*step;
}

void History::forgetLastImport() {
    if (const auto step = std::find_if(m_steps.rbegin(), m_steps.rend(), std::mem_fn(&Step::isImport));
        step != m_steps.rend()) {
        m_steps.erase(std::next(step).base());
    }
}

void History::forgetImports() {
    std::erase_if(m_steps, [](const Step& step) { return step.isImport; });
}

Choices History::undo(const Choices& now) {
    Choices earlier = now;
    for (; earlier == now && !m_steps.empty(); m_steps.pop_back()) {
        earlier = now.changedLike(m_steps.back().after, m_steps.back().before);
    }
    return earlier;
}

} // namespace gravwall
