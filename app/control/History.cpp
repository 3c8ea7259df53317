#include "app/control/History.h"

#include <QRandomGenerator>

#include <algorithm>

namespace gravwall {

constexpr std::size_t kMostSteps = 100;

History::History() : m_lastId(QRandomGenerator::global()->generate()) {}

void History::record(Step step, UndoGroup group) {
    const auto continuesLast = [&] {
        return group == UndoGroup::Previous && !m_steps.empty() && m_steps.back().what == step.what;
    };
    // A step that has changed nothing was kept only in case its gesture went on, or its trial has lapsed.
    while (!continuesLast() && !m_steps.empty() && m_steps.back().before == m_steps.back().after &&
           !m_steps.back().isImport()) {
        m_steps.pop_back();
    }
    if (continuesLast()) {
        step.after = apply(m_steps.back().after, {edits::ApplyDiff{step.before, step.after}});
        step.before = m_steps.back().before;
        m_steps.pop_back();
    }
    if (m_steps.size() >= kMostSteps && step.before != step.after) {
        m_steps.pop_front();
    }
    step.id = ++m_lastId;
    m_steps.push_back(std::move(step));
}

void History::rebase(const Edit& edit) {
    for (Step& step : m_steps) {
        step.before = apply(step.before, edit);
        step.after = apply(step.after, edit);
    }
}

const History::Step* History::latest(const std::function<bool(const Step&)>& isWanted) const {
    const auto step = std::find_if(m_steps.rbegin(), m_steps.rend(), isWanted);
    return step == m_steps.rend() ? nullptr : &*step;
}

void History::forgetFrom(qint64 id) {
    std::erase_if(m_steps, [id](const Step& step) { return step.id >= id; });
}

void History::forgetLastImport() {
    if (const Step* import = latest(&Step::isImport)) {
        std::erase_if(m_steps, [id = import->id](const Step& step) { return step.id == id; });
    }
}

void History::forgetImports() {
    std::erase_if(m_steps, [](const Step& step) { return step.isImport(); });
}

} // namespace gravwall
