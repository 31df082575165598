"""The Record sheet: keep the game on the table as text, or bring another to it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from htpy import Element, Node, button, div, h3, label, p, section
from htpy import input as field

from parlour.kit.errors import InputError
from parlour.kit.guard import Loss
from parlour.kit.language import COPY_NOTES, Language, Text, Words
from parlour.kit.page import Page, one_of
from parlour.kit.parts import file_button, on, sheet_dialog, text_box
from parlour.session import Record, Session
from parlour.session.record import LONGEST_NAME
from parlour.table import words
from parlour.table.play import Play

__all__ = ["RecordSheet"]

_NOT_STORED = Text(
    "This site stores nothing. To keep a game, keep its record.",
    "本网站不保存任何内容。要保留对局，请保存记录。",
)
_HAS_SECRETS = Text(
    "This record gives away everything hidden, and all chance to come.",
    "此记录会泄露所有隐藏信息以及之后的随机结果。",
)
_OTHERS_TOLD = Text(
    "The other players will be told that you opened it.", "其他玩家将得知你查看了记录。"
)
_AFTER_THE_END = Text(
    "The record of this game has secrets. You will have it once the game is over.",
    "本局的记录含有隐藏信息，对局结束后即可获得。",
)
_REPLACES = Text(
    "Paste a record or open its file. It replaces the game on the table.",
    "粘贴记录或打开记录文件，它将取代当前的对局。",
)


class RecordSheet:
    def __init__(
        self, page: Page, play: Play, sides: Sequence[Words], load: Callable[[Record], object]
    ) -> None:
        self._page, self._play, self._sides, self._load = page, play, sides, load
        self._saved: Record | None = None
        """The last that was copied, downloaded or opened."""
        self._revealed = False
        self._shown: Record | None = None
        self._typed: dict[int, str] = {}
        """Names as they are being typed, before they are tidied."""
        self._pasted = ""
        self._several: Sequence[Record] = ()
        self._notice: str | None = None
        self._problem: str | None = None

    def at_stake(self, record: Record | None) -> Sequence[Loss]:
        """A game is work to be lost once a person has moved in it, until it is saved as it is."""
        if record is None or all(record.players[move.seat].kind == "bot" for move in record.moves):
            return ()
        if self._saved and self._saved.continues(record):
            return ()
        return (words.FINISHED_GAME if record.outcome else words.GAME_IN_PROGRESS,)

    def write(self, record: Record) -> str:
        """Like `read`, it is late code."""
        from parlour.session.record_text import write_record

        return write_record(self._play.rules, record)

    def read(self, data: str | bytes) -> Sequence[Record]:
        from parlour.session.record_text import read_records

        return read_records(self._play.rules, data)

    def mark_saved(self, record: Record | None) -> None:
        self._saved = record

    def on_record(self) -> None:
        self._page.host.when_loaded(self._open)

    def _open(self) -> None:
        dialogs = self._page.dialogs
        dialogs.close("confirm")
        dialogs.close("menu")
        self._revealed, self._typed, self._notice, self._several = False, {}, None, ()
        self._shown = None
        dialogs.open("game-record", self._draw)

    def on_record_reveal(self) -> None:
        if session := self._play.local:
            session.disclose()
        self._revealed = True
        self._page.host.focus("#record-copy")

    def on_record_name(self, seat: str, name: str) -> None:
        if session := self._play.local:
            number = one_of(range(len(session.players)), seat, "seat")
            self._typed[number] = name
            session.rename(number, name)

    def on_record_copy(self) -> None:
        def done(copied: bool) -> None:
            self._saved = record if copied else self._saved
            self._tell(COPY_NOTES[copied])

        if record := self._open_record():
            self._page.host.copy(self.write(record), done)

    def on_record_download(self) -> None:
        if record := self._open_record():
            names = " ".join((record.game, *(player.name for player in record.players)))
            name = "-".join(re.findall(r"\w+", names.lower())) + ".txt"
            self._page.host.download(name, self.write(record))
            self._saved = record
            self._tell(Text("Downloaded as {name}.", "已下载为 {name}。"), name=name)

    def on_record_paste(self, text: str) -> None:
        self._pasted, self._problem, self._several = text, None, ()

    def on_record_load(self) -> None:
        self._read(self._pasted, "")

    def on_record_open(self, name: str, data: bytes) -> None:
        self._read(data, f"{name}: ")

    def on_record_choose(self, number: str) -> None:
        self._offer(self._several[one_of(range(len(self._several)), number, "game")], "")

    def _read(self, data: str | bytes, origin: str) -> None:
        try:
            records = self.read(data)
        except InputError as error:
            self._complain(origin, error)
            return
        self._problem, self._several = None, records if len(records) > 1 else ()
        if self._several:
            self._page.host.focus("#record-choices button")
        else:
            self._offer(records[0], origin)

    def _offer(self, record: Record, origin: str) -> None:
        """The table may ask first and be told no, so what was pasted stays."""
        try:
            Session(self._play.rules, record=record)
        except InputError as error:
            self._complain(origin, error)
        else:
            self._load(record)

    def _complain(self, origin: str, error: InputError) -> None:
        self._problem = Text("Not opened: {why}.", "未能打开：{why}。")(
            self._page.language, why=f"{origin}{error}"
        )
        self._page.host.announce(self._problem)
        self._page.host.focus("#record-problem")

    def _tell(self, notice: Text, **facts: object) -> None:
        self._notice = notice(self._page.language, **facts)
        self._page.host.announce(self._notice)

    def _open_record(self) -> Record | None:
        """The record, unless it has live secrets that the player has yet to ask for."""
        record, shown = self._play.record, self._shown
        if record is None or (record.secret and not (record.outcome or self._revealed)):
            return None
        # A running clock alone does not rewrite the text, which may be half selected.
        if shown is None or replace(record, times=shown.times) != shown:
            self._shown = record
        return self._shown

    def _draw(self) -> Element:
        language = self._page.language
        halves = div(".halves")[self._this_game(language), self._another(language)]
        title = Text("Game record", "对局记录")(language)
        return sheet_dialog("game-record", title, halves, closer=words.CLOSE(language))

    def _this_game(self, language: Language) -> Node:
        session, title = self._play.local, h3(".eyebrow")[Text("This game", "本局")(language)]
        if (record := self._open_record()) is None:
            if session is None:
                return (
                    section(".stack")[title, p(".note")[_AFTER_THE_END(language)]]
                    if self._play.shared
                    else None
                )
            told = session.would_disclose() and [" ", _OTHERS_TOLD(language)]
            reveal = button(on("click", "record_reveal"))[
                Text("Show the record", "显示记录")(language)
            ]
            return section(".stack")[title, p[_HAS_SECRETS(language), told], reveal]
        text = self.write(record)
        names = [self._name(seat, each.name, language) for seat, each in enumerate(record.players)]
        return section(".stack")[
            title,
            session is not None and div(".names")[names],
            text_box("record-text", Text("Record of this game", "本局的记录")(language), text),
            div(".entries")[
                button(on("click", "record_copy"), id="record-copy")[
                    Text("Copy", "复制")(language)
                ],
                button(on("click", "record_download"))[Text("Download", "下载")(language)],
            ],
            p(".note")[self._notice or _NOT_STORED(language)],
        ]

    def _name(self, seat: int, name: str, language: Language) -> Element:
        side = words.side(seat, self._sides, language)
        box = field(
            ".line-box",
            on("input", "record_name", seat),
            value=self._typed.get(seat, name),
            maxlength=LONGEST_NAME,
            autocomplete="off",
        )
        return label[Text("{side}’s name", "{side}的名字")(language, side=side), box]

    def _another(self, language: Language) -> Element:
        paste = Text("Paste a record", "粘贴记录")(language)
        load = button(on("click", "record_load"), disabled=not self._pasted.strip())
        return section(".stack")[
            h3(".eyebrow")[Text("Another game", "其他对局")(language)],
            p(".note")[_REPLACES(language)],
            text_box("record-pasted", paste, self._pasted, "record_paste", rows=3),
            div(".entries")[
                load[Text("Load", "载入")(language)],
                file_button(Text("Open a file", "打开文件")(language), "record_open"),
            ],
            self._problem and p(".problem", id="record-problem", tabindex=-1)[self._problem],
            bool(self._several) and self._choices(language),
        ]

    def _choices(self, language: Language) -> Element:
        def entry(number: int, record: Record) -> Element:
            names = " – ".join(words.names(record.players, self._sides, language))
            length = Text("moves: {n}", "步数：{n}")(language, n=len(record.moves))
            return button(on("click", "record_choose", number))[f"{number + 1}. {names}, {length}"]

        question = Text("There are {n} games. Which one?", "共有{n}局，打开哪一局？")
        return div(".stack", id="record-choices")[
            p[question(language, n=len(self._several))],
            [entry(*each) for each in enumerate(self._several)],
        ]
