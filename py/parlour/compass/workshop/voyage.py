"""Endless play. Each seed names the next, whose level is made while this one is played."""

import re
from random import Random

from parlour.compass import Level
from parlour.compass.making.generator import endless
from parlour.compass.workshop.table import Table
from parlour.kit.host import Host
from parlour.kit.job import Job

LONGEST_SEED = 40

_WORDS = ("anchor", "beacon", "coral", "ember", "fathom", "gull", "keel", "reef", "sail", "tide")


def fresh_seed(entropy: float) -> str:
    random = Random(entropy)
    return f"{random.choice(_WORDS)}-{random.randrange(100, 10_000)}"


def next_seed(seed: str) -> str:
    """`reef-9` is followed by `reef-10`, and `reef` by `reef-2`. It always fits the field."""
    numbered = re.fullmatch(r"(.*?)([0-9]{1,9})", seed)
    stem, number = (numbered[1], str(int(numbered[2]) + 1)) if numbered else (f"{seed}-", "2")
    return stem[: LONGEST_SEED - len(number)] + number


class Voyage:
    """There is no table while the level of `seed` is awaited, or if the wait was cancelled."""

    def __init__(self, host: Host) -> None:
        self.tier = 1
        self.seed = self.typed = fresh_seed(host.now())
        self.table: Table | None = None
        self.done: float | None = None
        self.ahead: Level | None = None
        self._host = host
        self._job: Job[float, Level] | None = None
        self._making: tuple[int, str] | None = None

    @property
    def waiting(self) -> bool:
        return self.table is None and self._job is not None and self._job.running

    def sail(self, tier: int, seed: str) -> None:
        """Play this level as soon as there is one. Work already done on it is kept."""
        self.tier, self.seed, self.typed = tier, seed, seed
        self._leave_table()
        if self._making != (tier, seed):
            self._make(seed)
        if self.ahead:
            self._made(self.ahead)
        else:
            self._host.announce(f"Making a level of tier {tier}.")

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._making = self.ahead = self.done = None

    def _leave_table(self) -> None:
        if self.table:
            self.table.forget_advice()
        self.table = None

    def _make(self, seed: str) -> None:
        self.cancel()
        self._making = self.tier, seed
        self._job = Job(self._host, endless(self.tier, seed), self._made, self._show)

    def _show(self, done: float) -> None:
        self.done = round(done, 2)

    def _made(self, level: Level) -> None:
        self.ahead = level
        if self.table is None:
            self.table = Table(self._host, level)
            self._host.announce(f"Tier {self.tier}, seed {self.seed}: {len(level.arrows)} arrows.")
            self._make(next_seed(self.seed))
