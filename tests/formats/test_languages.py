"""Reading a language's file, and what does and does not change with it."""

import json
import threading
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicgui.cli import main
from magicgui.core.errors import InputError
from magicgui.core.exact import DecimalFraction, as_typed, plain
from magicgui.core.language import current_language, in_language
from magicgui.core.numerals import parse_number, typed_number
from magicgui.core.rules import numbers_as_typed, typed_numbers
from magicgui.core.text import Message, Paragraph, Plural, listed, tr
from magicgui.formats import languages, write
from magicgui.formats.languages import language_codes, load_language, matching_code
from magicgui.formats.read import read_text

HEAD = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n'
decimals = st.builds(DecimalFraction, st.integers(-99_999, 99_999), st.sampled_from([1, 2, 8, 100]))


@pytest.fixture
def new_language(tmp_path, monkeypatch):
    """Puts one more file in the folder, as a teacher would."""
    (tmp_path / "translations").mkdir()
    monkeypatch.setattr(languages, "asset", lambda name: tmp_path / name)

    def add(entries, encoding="utf-8"):
        (tmp_path / "translations" / "fr.po").write_text(HEAD + entries, encoding)
        return load_language("fr")

    yield add
    languages._read.cache_clear()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_language_is_one_file(new_language, encoding):
    french = new_language(
        'msgctxt "the name of this language, in this language"\n'
        'msgid "English"\nmsgstr "Français"\n\n'
        'msgctxt "the decimal mark: a point or a comma"\nmsgid "."\nmsgstr ","\n\n'
        'msgid "{count} cell"\nmsgid_plural "{count} cells"\n'
        'msgstr[0] "{count} case"\nmsgstr[1] "{count} cases"\n',
        encoding,
    )
    assert (french.name, language_codes()) == ("Français", ["en", "fr"])
    with in_language(french):
        counts = [str(Plural("{count} cell", "{count} cells", count)) for count in range(3)]
        assert counts == ["0 case", "1 case", "2 cases"]
        assert (
            tr("Not done: {a}, {b:,}", a=DecimalFraction(1, 2), b=7040) == "Not done: 0,5, 7\xa0040"
        )


@pytest.mark.parametrize(
    "slip", ["ligne {numéro}", "ligne", "ligne {number", "{number.real}", "{number:d}", "{}"]
)
def test_a_slip_leaves_that_one_sentence_in_english(new_language, slip):
    entries = f'msgid "row {{number}}"\nmsgstr "{slip}"\n\nmsgid "Hint"\nmsgstr "Indice"\n'
    with in_language(new_language(entries)):
        assert (tr("row {number}", number=2), tr("Hint")) == ("row 2", "Indice")


def test_a_broken_file_is_refused_with_its_name_and_line(new_language):
    with pytest.raises(InputError, match=r"fr\.po could not be read.*line 5"):
        new_language('msgid "Hint"\nIndice\n')


def test_a_locale_finds_its_language():
    names = ["ES", "es_MX.UTF-8", "zh-Hans-CN", "en-GB", "de", "", "../es"]
    assert list(map(matching_code, names)) == ["es", "es", "zh", "en", None, None, None]


def test_lists_and_sentences_take_the_languages_punctuation():
    halves = [DecimalFraction(n, 2) for n in (1, 3, 5)]
    with in_language(load_language("es")):
        assert [str(listed([1, 2, 3])), str(listed(halves))] == ["1, 2 y 3", "0,5; 1,5 y 2,5"]
    with in_language(load_language("zh")):
        assert str(listed(halves)) == "0.5、1.5和2.5"
        assert str(Paragraph(Message("Stopped."), Message("Have a guess."))) == "已停止。猜猜看。"


def test_a_language_for_now_holds_in_its_own_thread_alone():
    elsewhere = []
    with in_language(load_language("zh")):
        thread = threading.Thread(target=lambda: elsewhere.append(tr("Hint")))
        thread.start()
        thread.join()
        assert (tr("Hint"), elsewhere) == ("提示", ["Hint"])
    assert tr("Hint") == "Hint"


@given(st.sampled_from(language_codes()), st.lists(decimals, min_size=4, max_size=9))
def test_what_is_shown_can_be_typed_and_what_is_stored_never_changes(code, numbers):
    stored = list(map(plain, numbers))
    with in_language(load_language(code)):
        assert [typed_number(as_typed(number)) for number in numbers] == numbers
        assert list(typed_numbers(numbers_as_typed(tuple(numbers)))) == numbers
        assert list(map(plain, numbers)) == stored
        assert list(map(parse_number, stored)) == numbers


@pytest.mark.parametrize(
    ("code", "text", "twice_each"),
    [
        ("es", "1,2,3", [2, 4, 6]),
        ("es", "2,4..8", [4, 8, 12, 16]),
        ("es", "0,5..2,5", [1, 3, 5]),
        ("es", "0,5; 1..2", [1, 2, 3, 4]),
        ("es", "0,5 1 1,5", [1, 2, 3]),
        ("es", "0,5, 1, 1,5", [1, 2, 3]),
        ("zh", "1，2、3", [2, 4, 6]),
        ("en", "1,5; 2", [2, 10, 4]),
    ],
)
def test_a_list_is_read_as_it_is_typed(code, text, twice_each):
    with in_language(load_language(code)):
        assert [2 * number for number in typed_numbers(text)] == twice_each


@pytest.mark.parametrize("code", ["es", "zh"])
def test_a_saved_grid_is_the_same_in_every_language(code):
    def saved():
        grid = read_text(f"1.125 1/3\n{10**30} 4").grid
        assert grid[0, 0] == Fraction(9, 8)
        return [
            "".join(write.chunks(grid, key)) for key, kind in write.FORMATS.items() if kind.is_text
        ]

    english = saved()
    with in_language(load_language(code)):
        assert saved() == english


@pytest.mark.parametrize(
    "words", ["--lang es check {}", "check --lang es {}", "check {} --lang=es_ES"]
)
def test_lang_goes_anywhere_on_the_command_line(tmp_path, capsys, words):
    (path := tmp_path / "grid.txt").write_text("8 1 6\n3 5 7\n4 9 2")
    assert main([word.format(path) for word in words.split()]) == 0
    assert capsys.readouterr().out.startswith("normal\nCuadrado mágico normal: cada línea suma 15")
    assert current_language().code == "en"


@pytest.mark.parametrize("command", ["check", "solve"])
def test_json_keeps_its_keys_verdicts_and_numbers(tmp_path, capsys, command):
    (path := tmp_path / "grid.txt").write_text("4 0.5 3\n1.5 2.5 3.5\n2 4.5 ?")
    sentences = dict.fromkeys(["faults", "reason", "summary"])
    results = []
    for code in ("en", "es", "zh"):
        main([command, str(path), "--json", "--lang", code])
        results.append(json.loads(capsys.readouterr().out) | sentences)
    assert results[0] == results[1] == results[2]


def test_the_command_line_ignores_the_systems_language(capsys, monkeypatch):
    monkeypatch.setenv("LANG", "es_ES.UTF-8")
    monkeypatch.setenv("LANGUAGE", "es")
    assert main(["build", "2"]) == 2
    assert "no magic square of order 2" in capsys.readouterr().err


def test_an_unknown_language_is_refused_with_the_choices(capsys):
    assert main(["build", "3", "--lang", "klingon"]) == 2
    assert '"klingon". Choose en, es or zh.' in capsys.readouterr().err
