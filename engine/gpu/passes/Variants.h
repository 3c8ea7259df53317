#pragma once

#include "engine/gpu/gl/Device.h"
#include "engine/gpu/gl/Program.h"

#include <map>
#include <vector>

namespace gravwall {

/// One shader under different values of its switches. A GPU skips a branch that no invocation takes, so it gets one
/// program for all. A software renderer runs both sides, so it gets one for each, compiled when it is first needed.
class Variants {
public:
    explicit Variants(const char* file, const Device& device)
        : m_file(file), m_form(device.software ? ShaderForm::Specialised : ShaderForm::General) {}

    const Program& with(std::initializer_list<Switch> switches) {
        std::vector<int> key;
        for (const Switch& each : switches) {
            key.push_back(each.value);
        }
        return m_programs.try_emplace(key, m_file, switches, m_form).first->second;
    }

private:
    const char* m_file;
    ShaderForm m_form;
    std::map<std::vector<int>, Program> m_programs;
};

} // namespace gravwall
