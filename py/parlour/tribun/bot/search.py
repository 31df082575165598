"""Alpha-beta below the root, as generators that pause every few positions.

Actions come in stages, so that a cut-off saves generating the rest: the table's action, the best
blow at each target, the other attacks, then the quiet ones. For a broad style those are all the
moves, in the order of their past success. For a selective style they are the few most promising
moves, combinations and splits. At the horizon, quiescence plays out the blows. Whoever drives the
generators ends the search by not resuming them.
"""

from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator

from parlour.tribun.bot.candidates import answers, army, blows, checks, evasions, is_attack, tribuns
from parlour.tribun.bot.findings import DECIDED, WIN
from parlour.tribun.bot.lanes import Maps, Node, after, survey
from parlour.tribun.bot.promise import promising
from parlour.tribun.bot.styles import Style
from parlour.tribun.engine import movegen
from parlour.tribun.engine.position import Position

MOST_ENTRIES = 40_000  # For each colour to move.
MOST_PLIES = 24
PAUSE_EVERY = 8
BLOW_MARGIN = 40

Scoring = Generator[None, None, int]
Choosing = Generator[None, None, tuple[int, int]]  # A score, and the word that gets it or 0.


class Search:
    def __init__(self, exchanges: int, style: Style, history: Iterable[Position] = ()) -> None:
        self.nodes = 0
        self._exchanges = exchanges
        self._style, self._selective, self._evaluate = (
            style,
            style.selective,
            style.evaluation.score,
        )
        self._seen: tuple[set[bytes], ...] = (set(), set())
        for position in history:
            self._seen[position.turn].add(position.board)
        # By colour, then board: the depth, the bounds on the score, and the best word or 0.
        self._tables: tuple[dict[bytes, tuple[int, int, int, int]], ...] = ({}, {})
        self._merit: tuple[defaultdict[int, int], ...] = (defaultdict(int), defaultdict(int))
        self._killers = [0] * MOST_PLIES  # By ply, the quiet word that last refuted something.

    def glance(self, node: Node, colour: int) -> int:
        """The score for the colour to move, without looking ahead."""
        board, _, balance, _ = node
        maps = survey(node, colour)
        tribun, enemy_tribun = tribuns(board, colour)
        if maps[0] >> 8 * enemy_tribun & 0xFF:
            return WIN
        lead = -balance if colour else balance
        return self._evaluate(board, colour, maps, tribun, enemy_tribun, lead)

    def choice(self, board: bytes, colour: int) -> int:
        """The best word that has been found here, or 0."""
        entry = self._tables[colour].get(board)
        return entry[3] if entry else 0

    def line(self, node: Node, colour: int, plies: int) -> Iterator[int]:
        """The play that is expected from here, as far as the table remembers it."""
        for _ in range(plies):
            if not (word := self.choice(node[0], colour)):
                return
            yield word
            node, colour = after(node, word), 1 - colour

    def trial(self, child: Node, colour: int, depth: int, bar: int, ply: int) -> Scoring:
        """For the side that has just acted: a bound, which only tells if it can beat `bar`."""
        return -(yield from self.score(child, colour, depth, -bar - 1, -bar, ply))

    def score(
        self, node: Node, colour: int, depth: int, alpha: int, beta: int, ply: int
    ) -> Scoring:
        """For the colour to move. Quiescence is a depth of 0 or less."""
        self.nodes += 1
        if not self.nodes % PAUSE_EVERY:
            yield
        board, _, balance, _ = node
        maps = strength, danger, units, enemies = survey(node, colour)
        tribun, enemy_tribun = tribuns(board, colour)
        if strength >> 8 * enemy_tribun & 0xFF:
            return WIN - ply
        if ply and board in self._seen[colour]:
            return 0
        lead = -balance if colour else balance
        if depth <= -self._exchanges or ply >= MOST_PLIES:
            return self._evaluate(board, colour, maps, tribun, enemy_tribun, lead)

        words: Iterable[int]
        best, first, window = ply + 1 - WIN, 0, (alpha, beta)
        attacked = danger >> 8 * tribun & 0xFF
        if depth > 0 and (entry := self._tables[colour].get(board)):
            known_depth, low, high, first = entry
            if known_depth >= depth and (low >= beta or high <= alpha or low == high):
                return high if high <= alpha else low
        if attacked:
            words = evasions(board, colour, tribun, danger)
            # Room to answer, without chasing for ever.
            depth += depth > 0 and (depth == ply - 1 or ply <= self._style.chase)
        elif depth <= 0:
            if lead - self._style.swing >= beta:
                return lead - self._style.swing
            standing = self._evaluate(board, colour, maps, tribun, enemy_tribun, lead)
            if standing >= beta or not (targets := strength & enemies):
                return standing
            words = blows(board, colour, targets, danger, alpha - standing - BLOW_MARGIN)
            best = max(standing, alpha)
        else:
            standing = self._evaluate(board, colour, maps, tribun, enemy_tribun, lead)
            if standing >= beta:
                safe = yield from self._assured(
                    node, colour, standing, danger & units, depth, beta, ply
                )
                if safe >= beta:
                    return safe
            hopeless = depth == 1 and standing + self._style.quiet_gain <= alpha
            if hopeless:
                best = standing + self._style.quiet_gain
            if self._selective:
                yield  # Ranking the quiet actions takes as long as several positions do.
            words = self._stages(node, colour, maps, first, depth, hopeless, ply)
        best, word = yield from self._best_of(
            words, node, colour, depth, window, ply, best, not attacked
        )
        if best <= -DECIDED and best < beta and self._selective:
            # All that it tried has lost, so now the unlikely is worth a look.
            words = (
                answers(board, colour, tribun) if attacked else promising(node, colour, maps, {})
            )
            best, other = yield from self._best_of(
                words, node, colour, depth, window, ply, best, False
            )
            word = other or word
        if depth > 0:
            self._remember(board, colour, depth, best, word, window, ply)
        return best

    def _assured(
        self, node: Node, colour: int, standing: int, threats: int, depth: int, beta: int, ply: int
    ) -> Scoring:
        """A score that needs no action: by a wide margin, or as even passing would keep it."""
        margins = self._style.safe_margins
        if depth <= len(margins) and not threats and standing - margins[depth - 1] >= beta:
            return standing - margins[depth - 1]
        if depth >= self._style.pass_depth and abs(beta) < DECIDED:
            passed = yield from self.trial(node, 1 - colour, max(0, depth - 3), beta - 1, ply + 1)
            return min(passed, beta)
        return -WIN

    def _best_of(
        self,
        words: Iterable[int],
        node: Node,
        colour: int,
        depth: int,
        window: tuple[int, int],
        ply: int,
        best: int,
        may_reduce: bool,
    ) -> Choosing:
        """Try the words in order until one is good enough. `best` is the score to improve on."""
        (alpha, beta), choice, enemy = window, 0, 1 - colour
        for index, word in enumerate(words):
            alpha = max(alpha, best)
            child = after(node, word)
            if depth > 1 and index:
                # A late action has to earn its full depth, and its full window.
                cut = may_reduce and self._style.reduction(depth, index, word)
                if cut or (self._selective and beta - alpha > 1):
                    bound = yield from self.trial(child, enemy, depth - 1 - cut, alpha, ply + 1)
                    if bound <= alpha:
                        best = max(best, bound)
                        continue
            score = -(yield from self.score(child, enemy, depth - 1, -beta, -alpha, ply + 1))
            if score > best:
                best, choice = score, word
                if best >= beta:
                    break
        return best, choice

    def _stages(
        self, node: Node, colour: int, maps: Maps, first: int, depth: int, hopeless: bool, ply: int
    ) -> Iterator[int]:
        tried = [first] if first else []
        yield from tried
        board, own = node[0], army(node[0], colour)
        if targets := maps[0] & maps[3]:
            tried += blows(board, colour, targets, 0, 0)
            yield from (word for word in tried if word != first)
            if depth > 1 or not self._selective:
                yield from (word for word in movegen.attacks(board, own) if word not in tried)
        if hopeless or not self._selective:
            yield from self._moves(board, colour, own, first, hopeless)
        else:
            killer = self._killers[ply]
            if killer not in (0, first) and movegen.is_legal(board, colour, killer):
                yield killer
            likely = promising(node, colour, maps, self._merit[colour])
            breadth = self._style.breadths[:depth][-1]
            yield from (word for word in likely[:breadth] if word not in (first, killer))

    def _moves(
        self, board: bytes, colour: int, own: list[int], first: int, hopeless: bool
    ) -> Iterator[int]:
        moves = movegen.moves(board, own)
        if not moves:
            yield from movegen.combinations(board, own)[:8] or movegen.splits(board, own)[:8]
        if hopeless:
            moves = checks(board, moves, tribuns(board, colour)[1])
        moves.sort(key=self._merit[colour].__getitem__, reverse=True)
        yield from (word for word in moves if word != first)

    def _remember(
        self,
        board: bytes,
        colour: int,
        depth: int,
        score: int,
        word: int,
        window: tuple[int, int],
        ply: int,
    ) -> None:
        alpha, beta = window
        if score > alpha and word:
            self._merit[colour][word] += depth * depth
            if not is_attack(word):
                self._killers[ply] = word
        table = self._tables[colour]
        if len(table) >= MOST_ENTRIES:
            table.clear()
        # A win's distance depends on the path, so only its action is kept.
        depth = depth if abs(score) < DECIDED else 0
        low, high = score if score > alpha else -WIN, score if score < beta else WIN
        table[board] = depth, low, high, word
