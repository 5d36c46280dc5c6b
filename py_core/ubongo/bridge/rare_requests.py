"""The requests that no game needs. Their code loads when the page first sends one of them."""

from .box_requests import BoxRequests
from .print_requests import PrintRequests
from .teaching_requests import TeachingRequests


class RareRequests(BoxRequests, PrintRequests, TeachingRequests):
    """Holds no state, so each request may be answered by a new instance."""
