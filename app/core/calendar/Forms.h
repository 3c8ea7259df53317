#pragma once

namespace gravwall {

/// The ways of writing days and hours that a reader takes.
enum class Forms {
    Basic, ///< Dates in digits, weekdays of three letters or more, and times up to 24:00.
    /// Also months, the weeks of a month, and OpenStreetMap's forms. A preset's name may start like one of these, as
    /// "May Day", "Last Sunday" and "Mo Money" do.
    All,
};

} // namespace gravwall
