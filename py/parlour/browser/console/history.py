"""Earlier entries, for the up and down keys. They last as long as the page."""


class History:
    def __init__(self) -> None:
        self._entries: list[str] = []
        self._place = 0
        self._draft = ""

    def add(self, entry: str) -> None:
        if self._entries[-1:] != [entry]:
            self._entries.append(entry)
        self._place = len(self._entries)

    def step(self, direction: int, typed: str) -> str:
        """The entry before or after this one. Past the newest is what was being typed."""
        if self._place == len(self._entries):
            self._draft = typed
        self._place = min(max(self._place + direction, 0), len(self._entries))
        return [*self._entries, self._draft][self._place]
