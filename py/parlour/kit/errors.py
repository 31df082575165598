"""The one error that bad input raises."""


class InputError(ValueError):
    """Input that makes no sense, such as a file that does not parse.

    The message names the place, as far as it is known, and then the cause.
    """

    def __init__(
        self,
        cause: str,
        *,
        source: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        self.cause = cause
        self.source = source
        self.line = line
        self.column = column
        parts = (source, line and f"line {line}", column and f"column {column}")
        place = ", ".join(part for part in parts if part)
        super().__init__(f"{place}: {cause}" if place else cause)

    def within(self, source: str) -> "InputError":
        """The same error, placed in a named file."""
        return InputError(self.cause, source=source, line=self.line, column=self.column)
