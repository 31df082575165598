"""The study as text: keeping it, and opening any record or position in its place."""

from collections.abc import Callable

from htpy import Element, button, div, h3, p, section

from parlour.kit.dialogs import Dialogs
from parlour.kit.errors import InputError
from parlour.kit.host import Host
from parlour.kit.language import COPY_NOTES
from parlour.kit.parts import file_button, on, sheet_dialog, text_box
from parlour.kit.text import clean_text
from parlour.tribun.engine.position import Position
from parlour.tribun.formats.records import LARGEST_FILE, Record, parse_record

__all__ = ["Files", "read_study"]

_NAME = "tribun-study.txt"
_NOT_STORED = "This site stores nothing. To keep a study, keep its record."


def read_study(data: str | bytes) -> Record:
    """A record, or a position's line."""
    text = clean_text(data, limit=LARGEST_FILE)
    if text.lstrip().lower().startswith("black") and "record" not in text.lower():
        return Record(("", ""), Position.parse(text))
    return parse_record(data)


class Files:
    def __init__(
        self,
        host: Host,
        dialogs: Dialogs,
        record: Callable[[], Record],
        load: Callable[[Record], object],
    ) -> None:
        self._host, self._dialogs, self._record, self._load = host, dialogs, record, load
        self.saved: Record | None = None
        """The last that was copied, downloaded or opened."""
        self._pasted = ""
        self._notice = _NOT_STORED
        self._problem: str | None = None

    def on_study_save(self) -> None:
        self._dialogs.close("confirm")
        self._notice, text = _NOT_STORED, str(self._record())
        self._dialogs.open("study-record", lambda: self._draw(text))

    def on_study_copy(self) -> None:
        def done(copied: bool) -> None:
            self.saved = record if copied else self.saved
            self._tell(COPY_NOTES[copied].en)

        record = self._record()
        self._host.copy(str(record), done)

    def on_study_download(self) -> None:
        self.saved = self._record()
        self._host.download(_NAME, str(self.saved))
        self._tell(f"Downloaded as {_NAME}.")

    def on_study_paste(self, text: str) -> None:
        self._pasted, self._problem = text, None

    def on_study_load(self) -> None:
        self._read(self._pasted, "")

    def on_study_open(self, name: str, data: bytes) -> None:
        self._read(data, f"{name}: ")

    def _read(self, data: str | bytes, origin: str) -> None:
        try:
            record = read_study(data)
        except InputError as error:
            self._problem = f"Not opened: {origin}{error}."
            self._host.announce(self._problem)
            self._host.focus("#study-problem")
        else:
            self._problem = None
            self._load(record)

    def _tell(self, notice: str) -> None:
        self._notice = notice
        self._host.announce(notice)

    def _draw(self, text: str) -> Element:
        this = section(".stack")[
            h3(".eyebrow")["This study"],
            text_box("study-text", "Record of this study", text, rows=5),
            div(".entries")[
                button(on("click", "study_copy"))["Copy"],
                button(on("click", "study_download"))["Download"],
                button(on("click", "share_study"))["Share"],
            ],
            p(".note")[self._notice],
        ]
        another = section(".stack")[
            h3(".eyebrow")["Another record or position"],
            text_box(
                "study-pasted", "Paste a record or a position", self._pasted, "study_paste", 2
            ),
            div(".entries")[
                button(on("click", "study_load"), disabled=not self._pasted.strip())["Load"],
                file_button("Open a file", "study_open"),
            ],
            self._problem and p(".problem", id="study-problem", tabindex=-1)[self._problem],
        ]
        return sheet_dialog("study-record", "Save or open", div(".halves")[this, another])
