#pragma once

#include "app/wall/input/ContactFilter.h"
#include "app/wall/show/Visitors.h"

namespace gravwall::testing {

/// Does the part of the router and of the touch surface: filters the contacts, and gives them to the visitors.
inline void passThrough(ContactFilter& filter, double now, const std::vector<SensedContact>& sensed,
                        glm::vec2 worldSize, Visitors& visitors) {
    visitors.setFiltered(filter.update(now, sensed, worldSize));
    std::vector<Contact> onField;
    std::ranges::copy_if(visitors.filtered(), std::back_inserter(onField), &FilteredContact::reachesScreens);
    visitors.setContacts(onField, worldSize);
}

} // namespace gravwall::testing
