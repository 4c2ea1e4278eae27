class TagtideError(Exception):
    """A problem that the user can fix. Its message is shown without a traceback."""
