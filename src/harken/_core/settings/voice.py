"""Settings of hearing and speaking."""

import pkgutil
from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, GetPydanticSchema, model_validator
from pydantic_core.core_schema import literal_schema

from harken._core.keys import Chord
from harken._core.settings.section import Sayable, Section, dashed

_WHISPER = "openai/whisper-base"
_PIPER = "en_US-ljspeech-medium"


def _engines(folder: str) -> GetPydanticSchema:
    """Each file in that folder of `_engines` is an engine. None is imported here."""
    files = pkgutil.iter_modules([str(Path(__file__).parents[2] / "_engines" / folder)])
    names = [dashed(file.name) for file in files]
    return GetPydanticSchema(lambda *_: literal_schema(names))


def _hotkey(text: str) -> str:
    if not text:
        return text
    chord = Chord.parse(text)
    if len(chord.key) == 1 and set(chord.modifiers) <= {"shift"}:
        raise ValueError("it needs Ctrl, Alt or Super, or you could not type that character")
    return str(chord)


Hotkey = Annotated[str, AfterValidator(_hotkey)]  # empty for none
Replacement = Annotated[str, Field(min_length=1, max_length=2_000)]


class Hearing(Section):
    """The microphone, the recogniser, and when a turn ends."""

    engines: ClassVar[str] = "recognisers"

    microphone: str = Field(
        default="", description="Part of a device's name; empty for the system's default."
    )
    engine: Annotated[str, _engines("recognisers"), BeforeValidator(dashed)] = Field(
        default="whisper", description="One that is a server needs its address below."
    )
    model: str = Field(
        default=_WHISPER,
        title="Recogniser",
        description="A hub id, a folder or a server's name for it; unchanged, the engine's own.",
    )
    second_opinion: str = Field(
        default="openai/whisper-small",
        description="A larger Whisper, for doubtful speech and free text; empty for none.",
    )
    server: str = Field(
        default="",
        title="Server address",
        description="For an engine that is a server. It is sent all speech that may be for Harken.",
    )
    seconds: int = Field(
        default=10,
        ge=1,
        le=120,
        title="Time limit",
        description="The longest wait for a server, in seconds.",
    )
    gpu: bool = Field(
        default=True, title="Use the GPU", description="For Whisper, where there is CUDA."
    )
    threshold: float = Field(
        default=0.5,
        gt=0,
        lt=1,
        title="Speech threshold",
        description="How sure the detector must be that a sound is speech.",
    )
    pause_ms: int = Field(
        default=700,
        ge=200,
        le=5000,
        title="Pause",
        description="The silence that ends a turn, in milliseconds.",
    )
    hanging_ms: int = Field(
        default=2200,
        ge=200,
        le=10_000,
        title="Pause in mid-sentence",
        description='The same, after words such as "remind me to".',
    )
    cancel_echo: bool = Field(
        default=True,
        title="Echo cancellation",
        description="Takes Harken's voice out of the microphone; off if the system does that.",
    )
    duck_percent: int = Field(
        default=50,
        ge=0,
        le=100,
        title="Other sound",
        description="Other programs' volume while Harken listens or speaks; 100 leaves it alone.",
    )
    vocabulary: tuple[Sayable, ...] = Field(
        default=(), description="Names that the recogniser should expect."
    )

    @property
    def own_model(self) -> str:
        """Empty while it is Whisper's default, which means nothing to another engine."""
        return "" if self.model == _WHISPER else self.model


class Wake(Section):
    """A word that gets Harken's attention, with no key to press."""

    enabled: bool = Field(
        default=False,
        title="Listen for it",
        description="The first words of any speech are then heard, on this computer.",
    )
    phrase: Sayable = Field(default="computer", description="What you say before a request.")
    aliases: tuple[Sayable, ...] = Field(
        default=(), description="Other phrases, or other spellings of this one."
    )


class Hotkeys(Section):
    """Keys that work in any window."""

    listen: Hotkey = Field(
        default="super+z", description="Takes a spoken request; empty for no key."
    )
    dictate: Hotkey = Field(
        default="shift+super+z", description="Starts or ends dictation; empty for no key."
    )

    @model_validator(mode="after")
    def _distinct(self) -> "Hotkeys":
        if self.listen and self.listen == self.dictate:
            raise ValueError("listen and dictate need different keys")
        return self


class Dictation(Section):
    """How speech is typed into other programs."""

    digits: bool = Field(default=True, description="Types numbers from ten up as digits.")
    fillers: bool = Field(default=False, description='Types "um" and "uh" too.')
    auto_punctuation: bool = Field(
        default=True,
        title="Automatic punctuation",
        description="Off, only the marks that you say are typed.",
    )
    idle_seconds: int = Field(
        default=60,
        ge=5,
        le=3600,
        title="Idle time",
        description="Seconds of silence after which dictation ends.",
    )
    replacements: dict[Sayable, Replacement] = Field(
        default_factory=dict, description="What you say, and exactly what is typed."
    )


class Speaking(Section):
    """Harken's own voice."""

    engines: ClassVar[str] = "voices"

    engine: Annotated[str, _engines("voices"), BeforeValidator(dashed)] = Field(
        default="piper", description="One that is a server needs its address below."
    )
    voice: str = Field(
        default=_PIPER,
        description='A voice\'s name or full path; with Piper on Windows, also "sapi".',
    )
    model: str = Field(
        default="", description="A hub id or folder for Kokoro or Pocket TTS; empty for its own."
    )
    server: str = Field(
        default="", title="Server address", description="For Wyoming: tcp://localhost:10200."
    )
    seconds: int = Field(
        default=10,
        ge=1,
        le=120,
        title="Time limit",
        description="The longest wait for a server, in seconds.",
    )
    speed: float = Field(
        default=1.0, ge=0.5, le=2, description="How fast it speaks; 1 is the voice's own pace."
    )

    @property
    def own_voice(self) -> str:
        """Empty while it is Piper's default, which means nothing to another engine."""
        return "" if self.voice == _PIPER else self.voice

    @property
    def sapi_voice(self) -> str | None:
        """For "sapi:Zira", "Zira"; for "sapi", "". None for a Piper voice."""
        engine, _, name = self.voice.partition(":")
        return name.strip() if engine.strip().lower() == "sapi" else None
