"""What lets the frames of one camera or screen share their work and their lines' ids."""

from gtd_sdk.stream.stream import Stream

__all__ = ["Stream"]
