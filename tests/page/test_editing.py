"""The form that the schema gives, and what a change does to `config.toml`."""

import json
import tomllib

import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st

from harken._core.errors import HarkenError
from harken._core.redaction import HIDDEN
from harken._core.settings import Settings, load_settings
from harken._core.settings.editing import read_document, save_document, settings_of
from harken._tools.volume.settings import VolumeSettings
from harken._web.editing import Change, edit
from harken._web.form import settings_form
from harken._web.masking import shown
from harken._web.near_miss import near_miss
from tests.fakes import LAYOUT

WRITTEN = """\
# Mine.
[Hearing]
Pause-MS = 800  # I speak slowly

[files]
folders = [
  "~/Work",  # the office
  "~/Old",
]

[apps]
aliases = { editor = "Kate" }

[mcp.files]
command = ["server", "--token", "hush1", "--access-token", "hush5", "-H", "X-Who: hush6",
  "https://example.org/u/hush7/sse", "-v"]
env = { ANYTHING = "hush2", KEPT = "${secret:name}" }

[openapi.shop]
spec = "https://example.org/api.json?key=hush8"

[mcp.named]
url = "https://hush9@example.org/mcp"

[mcp.far]
url = "https://example.org/u/hush3/mcp"
headers = { X-Who = "hush4" }
"""


def changed(text, path, change):
    """`change` is given the value as the page shows it."""
    document = tomlkit.parse(text)
    was = shown(LAYOUT.checked(settings_of(document)))
    for key in path.split("."):
        was = was[key]
    edit(document, [Change(path=path.split("."), was=was, value=change(was))], LAYOUT)
    return tomlkit.dumps(document)


def leaves(shapes):
    for shape in shapes:
        inner = shape.get("fields") or shape.get("item", {}).get("fields")
        yield from leaves(inner) if inner else [shape]


def test_every_setting_has_a_field_with_a_line_about_it():
    assert [shape["key"] for shape in settings_form(LAYOUT.model)] == list(
        LAYOUT.model.model_fields
    )
    for shape in leaves(settings_form(LAYOUT.model)):
        assert 0 < len(shape["description"]) <= 110, shape["key"]


@pytest.mark.parametrize(
    ("path", "change", "before", "after"),
    [
        ("hearing.pause_ms", lambda was: 900, "800", "900"),
        ("hearing.pause_ms", lambda was: None, "Pause-MS = 800  # I speak slowly\n", ""),
        ("files.folders", lambda was: was[:1], '  "~/Old",\n', ""),
        ("files.folders", lambda was: [was[0], "~/New"], "Old", "New"),
        ("apps.aliases", lambda was: {"editor": "Vim"}, "Kate", "Vim"),
        (
            "mcp",
            lambda was: was | {"far": was["far"] | {"seconds": 9}},
            '"hush4" }\n',
            '"hush4" }\nseconds = 9\n',
        ),
    ],
)
def test_a_change_touches_nothing_else(path, change, before, after):
    assert changed(WRITTEN, path, change) == WRITTEN.replace(before, after)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "wake.enabled = true\n",
        "wake = { enabled = true }\n",
        "[wake]\nenabled = true",
        "[mail.contacts]\nAnn = 'a@example.org'\n[wake]\n[mail]\n",
        "mail.contacts.Ann = 'a@example.org'\ntools = {}\n",
        "mail.account = ''\ntools.clock_date.examples = ['the day']\nwake.enabled = true\n",
        "[tools]\nclock_time.counter_examples = ['tea time']\nclock_date.examples = ['the day']",
    ],
)
def test_any_layout_of_the_file_takes_a_change(text):
    before = settings_of(tomlkit.parse(text))
    text = changed(text, "wake.aliases", lambda was: ["jarvis"])
    text = changed(text, "mail.contacts", lambda was: was | {"Dr. Bo": "b@example.org"})
    text = changed(text, "tools", lambda was: was | {"clock_time": {"examples": ["the hour"]}})
    after = Settings.model_validate(tomllib.loads(text))
    assert after.wake == before.wake.model_copy(update={"aliases": ("jarvis",)})
    contacts = [LAYOUT.checked(each).mail.contacts for each in (before, after)]
    assert contacts[1] == contacts[0] | {"Dr. Bo": "b@example.org"}
    assert after.tools["clock_time"].examples == ("the hour",)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("hearing.threshold", 7, "less than 1"),
        ("hearing.vocabulary", [None], "no value"),
        ("hearing.vocabulary", {"a": 1}, "should be a list"),
        ("llm.provider", "gemini", "needs a model"),
        ("page.public_url", "https://example.org/harken", "only a name"),
        ("wake.phrase", f"half {HIDDEN}", "type the whole value"),
        ("wake", {"volume": 1}, "no setting called"),
    ],
)
def test_a_bad_value_is_named(path, value, message):
    with pytest.raises(HarkenError, match=message):
        changed("", path, lambda was: value)


def test_a_value_that_was_changed_meanwhile_is_left():
    with pytest.raises(HarkenError, match="changed elsewhere"):
        edit(
            tomlkit.parse(WRITTEN),
            [Change(path=["hearing", "pause_ms"], was=700, value=900)],
            LAYOUT,
        )


def test_secrets_written_in_the_file_are_not_shown():
    told = json.dumps(shown(settings_of(tomlkit.parse(WRITTEN))))
    assert "hush" not in told
    assert "${secret:name}" in told
    with pytest.raises(HarkenError, match=r"^mcp\.a\.env: (?!.*hush)"):
        settings_of(tomlkit.parse('mcp.a = { command = ["x"], env = ["A=hush"] }'))


@pytest.mark.parametrize("removed", [slice(1, 2), slice(2, 3), slice(1, 3)])
def test_a_hidden_word_is_neither_laid_bare_nor_taken_for_another(removed):
    def without(was):
        command = list(was["files"]["command"])
        del command[removed]
        return was | {"files": was["files"] | {"command": command}}

    with pytest.raises(HarkenError, match="type the whole value"):
        changed(WRITTEN, "mcp", without)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_removal_leaves_the_link_the_encoding_and_the_next_comment(tmp_path, encoding, newline):
    kept = '# Café\n[mcp.b]\ncommand = ["b"]\n'
    real, link = tmp_path / "dotfile", tmp_path / "config.toml"
    real.write_text(f'[mcp.a]\ncommand = ["a"]\n\n{kept}', encoding, newline=newline)
    link.symlink_to(real)
    document = read_document(link)
    del document["mcp"]["a"]
    save_document(link, document)
    assert real.read_bytes() == kept.replace("\n", newline).encode(encoding)
    assert link.is_symlink()


def test_what_would_be_read_back_otherwise_is_not_written(tmp_path):
    file = tmp_path / "config.toml"
    file.write_text("mail.account = ''\nvolume.step = 7\n")
    document = read_document(file)
    document["mail"]["contacts"] = {"Ann": "a@example.org"}  # its header would swallow the volume
    with pytest.raises(HarkenError, match="by hand"):
        save_document(file, document)
    assert load_settings(file).of(VolumeSettings).step == 7


WORDS = st.lists(st.sampled_from(["a", "b", "c", 'd"\\', "é # e", "f\n[g]"]), max_size=5)


@settings(max_examples=25)
@given(WORDS, WORDS)
def test_a_list_ends_up_as_it_was_given(old, new):
    text = changed(tomlkit.dumps({"wake": {"aliases": old}}), "wake.aliases", lambda was: new)
    assert list(settings_of(tomlkit.parse(text)).wake.aliases) == new


@pytest.mark.parametrize(
    ("heard", "near"),
    [("Hey, come pewter, pause.", "come pewter"), ("Pass the salt.", ""), ("", "")],
)
def test_a_near_miss_is_the_opening_that_sounds_like_the_wake_word(heard, near):
    assert near_miss(heard, "computer") == near
