#pragma once

#include "engine/model/Layout.h"

#include <glm/common.hpp>
#include <hwy/aligned_allocator.h>
#include <hwy/cache_control.h>

#include <algorithm>
#include <new>

namespace gravwall::cpu {

/// The most 32-bit lanes in any vector that the kernels use.
inline constexpr int kMostLanes = 16;

/// Rows of numbers, zero at first. A vector that starts in a row, or just before it, never reaches another row.
template <typename T> class Plane {
public:
    Plane() = default;
    explicit Plane(glm::ivec2 size) : m_size(size), m_stride(layout::roundUp(size.x, kMostLanes) + 2 * kMostLanes) {
        const auto count = static_cast<std::size_t>(m_stride * size.y);
        m_values = hwy::AllocateAligned<T>(count);
        if (!m_values) {
            throw std::bad_alloc();
        }
        std::fill_n(m_values.get(), count, T{});
    }

    T* operator[](int row) { return m_values.get() + row * m_stride + kMostLanes; }
    const T* operator[](int row) const { return m_values.get() + row * m_stride + kMostLanes; }
    /// The row, or the nearest that there is.
    [[nodiscard]] const T* clamped(int row) const { return (*this)[std::clamp(row, 0, m_size.y - 1)]; }

    /// Repeats a row's first and last value beside it, so that a filter finds it clamped.
    void extend(int row) {
        T* values = (*this)[row];
        values[-1] = values[0];
        values[m_size.x] = values[m_size.x - 1];
    }

    /// As a GPU samples a texture. `place` is in fractions of the plane.
    [[nodiscard]] T sample(glm::vec2 place) const {
        const glm::vec2 texel = glm::clamp(place * glm::vec2(m_size) - 0.5F, glm::vec2(0), glm::vec2(m_size - 1));
        const glm::ivec2 first(texel);
        const glm::vec2 share = texel - glm::vec2(first);
        const auto across = [&](const T* row) { return row[first.x] + share.x * (row[first.x + 1] - row[first.x]); };
        return glm::mix(across((*this)[first.y]), across(clamped(first.y + 1)), share.y);
    }

    /// Asks for what a sample there will read.
    void prefetch(glm::vec2 place) const {
        const glm::ivec2 first(glm::clamp(place * glm::vec2(m_size) - 0.5F, glm::vec2(0), glm::vec2(m_size - 1)));
        hwy::Prefetch((*this)[first.y] + first.x);
        hwy::Prefetch(clamped(first.y + 1) + first.x);
    }

    [[nodiscard]] glm::ivec2 size() const { return m_size; }
    [[nodiscard]] std::ptrdiff_t stride() const { return m_stride; }

private:
    glm::ivec2 m_size{};
    std::ptrdiff_t m_stride = 0;
    hwy::AlignedFreeUniquePtr<T[]> m_values;
};

} // namespace gravwall::cpu
