"""Two of the page's tests again, in Firefox."""

from test_page_edits import test_a_thumb_that_lands_on_a_slider_scrolls_and_only_a_sideways_drag_moves_it  # noqa: F401
from test_page_jobs import test_the_week_dates_and_the_schedule_are_picked_and_the_coming_days_show_them  # noqa: F401

BROWSER = "firefox"
