"""What the page may send to the editor, as JSON, and what it gets back."""

from http import HTTPStatus

from msgspec import MsgspecError, Struct, json

from forge.diagnostics import Diagnostic, Failure, Refusal
from forge.serve.editing.edit import Edit, Question
from forge.serve.editing.editor import Editor
from forge.serve.editing.guesses import AcceptGuesses, ListGuesses
from forge.serve.editing.heights import ShowHeights
from forge.serve.editing.labelling import Label, Select
from forge.serve.editing.lighting import LightGlass, PlaceLamp
from forge.serve.editing.painting import Paint
from forge.serve.editing.palette import ListBrokenPins, ShowPalette
from forge.serve.editing.placing import AddBuilding, AddEntity, AddProp, Describe, Move, Remove
from forge.serve.editing.settings import AcceptPins, MoveSun, Switch
from forge.serve.live import Live


class Undo(Struct, frozen=True, tag=True):
    pass


class Redo(Struct, frozen=True, tag=True):
    pass


class Letter(Struct, frozen=True):
    build: str  # the one that the page shows
    request: (
        (Undo | Redo)
        | (Paint | Move | Remove | Describe | AddProp | AddBuilding | AddEntity)
        | (MoveSun | Switch | AcceptPins | Label | LightGlass | PlaceLamp | AcceptGuesses)
        | (ShowPalette | ListBrokenPins | ListGuesses | Select | ShowHeights)
    )


def reply(editor: Editor, live: Live, body: bytes) -> tuple[HTTPStatus, bytes]:
    """A refusal is an answer like any other. The answer to an edit is the status after it."""
    try:
        letter = json.decode(body, type=Letter)
    except (MsgspecError, UnicodeDecodeError) as error:
        return HTTPStatus.BAD_REQUEST, json.encode({"fault": str(error)})
    try:
        return HTTPStatus.OK, json.encode({"answer": _answer(editor, live, letter)})
    except Refusal as refusal:
        found = refusal.at(None)
    except Failure as failure:
        found = next(one for one in failure.diagnostics if one.severity == "error")
    except Exception as fault:  # the page must hear of it, and the server go on
        found = Diagnostic("error", "internal", repr(fault), hint="this is a fault in forge")
    return HTTPStatus.OK, json.encode({"refusal": live.redacted(found)})


def _answer(editor: Editor, live: Live, letter: Letter) -> object:
    request = letter.request
    if isinstance(request, Question):
        return request.answer(editor.build_named(letter.build))
    if isinstance(request, Edit):
        editor.make(request, letter.build)
    elif isinstance(request, Undo):
        editor.undo()
    else:
        editor.redo()
    return live.status
