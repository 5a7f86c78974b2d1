"""The one kind of failure that the command reports without a traceback."""


class UserError(Exception):
    """Its message names the cause and the next step, in a line or two."""
