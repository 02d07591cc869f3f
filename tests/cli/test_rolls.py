import json

import pytest
from PIL import Image

from bot.cli import main


def objects(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_outlaws_are_repeatable_json(capsys):
    records = objects(capsys, "outlaw", "--seed", "0", "--count", "30")
    assert len(records) == 30 and records == objects(capsys, "outlaw", "--seed", "0", "--count", "30")
    assert {tuple(record) for record in records} == {
        ("category", "dead_or_alive", "reward", "hunters", "chance", "places", "motives")
    }
    assert {tuple(motive) for record in records for motive in record["motives"]} == {
        ("crime",),
        ("crime", "escapes", "imprisoned_for"),
    }
    assert all({"crime": "murder"} in record["motives"] for record in records if record["dead_or_alive"])


@pytest.mark.unhurried
@pytest.mark.parametrize(("suffix", "format"), [("jpg", "JPEG"), ("png", "PNG")])
def test_a_poster(tmp_path, capsys, suffix, format):
    assert main(["outlaw", "--poster", str(tmp_path / f"p.{suffix}"), "--name", "Ann"]) == 0
    with Image.open(tmp_path / f"p.{suffix}") as poster:
        assert (poster.format, poster.size) == (format, (800, 1120))
    assert capsys.readouterr().out.startswith("WANTED")


def test_lifepaths(capsys):
    lives = objects(capsys, "lifepath", "--seed", "1", "--count", "60", "--terms", "rural,school,army,army")
    assert {life["alive"] for life in lives} == {True, False}
    for life in lives:
        assert [term.get("turned_away_from", term["name"]) for term in life["terms"]] == [
            "rural",
            "school",
            "army",
            "army",
        ][: len(life["terms"])]
        assert life["age"] == 10 + 4 * len(life["terms"]) and life["alive"] == (life["terms"][-1]["outcome"] != "died")
    (child,) = objects(capsys, "lifepath", "--span", "adolescent")
    assert list(child) == ["alive", "age", "attributes", "skills", "decorations", "gear", "cents", "terms"]
    assert child["age"] == 14


def test_modern_lifepaths(capsys):
    flags = ("lifepath", "--setting", "modern", "--seed", "1", "--count", "20", "--terms", "urban,school,programmer")
    hired = [life for life in objects(capsys, *flags) if life["alive"] and life["terms"][-1]["name"] == "programmer"]
    assert hired
    for life in hired:
        assert life["skills"]["computers"] >= 1 and "Laptop" in life["gear"] and life["cents"] == 350_000
    assert main(flags) == 0
    assert "Money: $3,500" in capsys.readouterr().out


def test_table_check(tmp_path, capsys):
    file = tmp_path / "t.csv"
    file.write_text("D4;Plains;Desert\n1-3;Rain;Heat\n4;Hail;Dust\n")
    rows = [{"low": 1, "high": 3, "result": "Heat"}, {"low": 4, "high": 4, "result": "Dust"}]
    assert objects(capsys, "table", "check", str(file), "--column", "desert") == [{"die": "1d4", "rows": rows}]
    assert objects(capsys, "table", "check", str(file))[0]["rows"][1]["result"] == "Plains: Hail · Desert: Dust"
    assert main(["table", "check", str(file)]) == 0
    assert "each result joins them all" in capsys.readouterr().err
    assert main(["table", "check", str(file), "--column", "swamp"]) == 1
    assert "--column: Plains or Desert" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["lifepath", "--terms", "army"], "comes first"),
        (["table", "check", "missing.csv"], "cannot be read"),
        (["outlaw", "--poster", "p.xyz"], ".jpg"),
    ],
)
def test_refusals_are_one_line(tmp_path, monkeypatch, capsys, arguments, reason):
    monkeypatch.chdir(tmp_path)
    assert main(arguments) == 1
    printed = capsys.readouterr()
    assert printed.out == "" and reason in printed.err and printed.err.count("\n") == 1
