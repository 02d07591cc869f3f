"""The tinstar command. Each verb imports only what it needs, so the shell tools start quickly."""

import argparse
import asyncio
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from rules.core.setting import SETTINGS
from rules.dice import Die, seeded_die, system_die
from rules.words.errors import Refusal
from rules.words.languages import LANGUAGES, SPOKEN, spoken
from rules.words.messages import english, say


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 1_000_000:
        raise argparse.ArgumentTypeError(english(say("give a whole number from 1 to 1000000")))
    return int(text)


def _discord_id(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 2**63:
        raise argparse.ArgumentTypeError(
            english(say("give an id: in Discord's Developer Mode, right-click to copy one"))
        )
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tinstar", description=english(say("A Discord bot for Wild West role-playing campaigns."))
    )
    parser.add_argument("--version", action="version", version=f"tinstar {version('tinstar')}")
    verbs = parser.add_subparsers(dest="verb", required=True)
    run = verbs.add_parser("run", help=english(say("connect to Discord with DISCORD_TOKEN")))
    run.add_argument("--or-demo", action="store_true", help=english(say("start the demo if there is no token")))
    demo = verbs.add_parser("demo", help=english(say("try the bot in a browser, with no Discord")))
    demo.add_argument("--port", type=int, help=english(say("the port on 127.0.0.1 (any free one by default)")))
    demo.add_argument("--no-browser", action="store_true", help=english(say("print the address without opening it")))
    outlaw = verbs.add_parser("outlaw", help=english(say("roll wanted records")))
    outlaw.add_argument(
        "--poster", type=Path, metavar="FILE", help=english(say("also write the poster (.jpg, .png or .pdf)"))
    )
    outlaw.add_argument("--name", help=english(say("the name on the poster")))
    lifepath = verbs.add_parser("lifepath", help=english(say("live whole lives")))
    lifepath.add_argument(
        "--span", choices=("adolescent", "student", "adult"), help=english(say("how much of a life (adult by default)"))
    )
    lifepath.add_argument("--terms", help=english(say("the terms wanted, such as rural,school,army,army")))
    for rolling in (demo, outlaw, lifepath):
        rolling.add_argument("--seed", type=int, metavar="N", help=english(say("make the dice repeatable")))
        rolling.add_argument("--language", choices=LANGUAGES, default="en", help=english(say("what it speaks")))
    for playing in (demo, lifepath):
        playing.add_argument(
            "--setting", choices=SETTINGS, default=SETTINGS[0], help=english(say("when and where it is played"))
        )
    for rolling in (outlaw, lifepath):
        rolling.add_argument("--count", type=_count, default=1, metavar="N", help=english(say("how many")))
        rolling.add_argument("--json", action="store_true", help=english(say("one JSON object a line")))
    tables = verbs.add_parser("table", help=english(say("work with table files"))).add_subparsers(required=True)
    check = tables.add_parser("check", help=english(say("read a table as /table import would")))
    check.add_argument("file", type=Path)
    check.add_argument("--json", action="store_true", help=english(say("print the table as JSON")))
    check.add_argument("--column", help=english(say("one column of results, in place of them all")))
    backup = verbs.add_parser("backup", help=english(say("copy the SQLite database, even while the bot runs")))
    backup.add_argument("file", type=Path, nargs="?", help=english(say("where to (beside the database by default)")))
    copy = verbs.add_parser(
        "copy", help=english(say("copy the whole database into an empty one, with the bot stopped"))
    )
    copy.add_argument("url", metavar="URL", help=english(say("SQLite or PostgreSQL, written as DATABASE_URL is")))
    doctor = verbs.add_parser("doctor", help=english(say("check the settings, the database and the fonts")))
    doctor.add_argument(
        "--live", action="store_true", help=english(say("also post, edit, upload, ping and DM on Discord"))
    )
    doctor.add_argument("--channel", type=_discord_id, metavar="ID", help=english(say("where --live posts")))
    doctor.add_argument(
        "--user",
        type=_discord_id,
        metavar="ID",
        help=english(say("whom it pings and DMs (the application's owner by default)")),
    )
    return parser


def _demo(die: Die | None, port: int | None, open_browser: bool, setting: str = SETTINGS[0]) -> None:
    if find_spec("simcord") is None:
        raise Refusal(say('The demo needs its extra: in the project\'s folder, run pip install ".[demo]".'))
    from bot.cli.demo import demo

    asyncio.run(demo(die, port, open_browser, setting))


def _run(or_demo: bool) -> None:
    from bot.cli.serve import serve
    from bot.settings import load_settings

    settings = load_settings()
    if settings.token:
        asyncio.run(serve(settings))
    elif or_demo:
        print(
            english(say("DISCORD_TOKEN is not set, so this is the demo. The README says how to get a token.")),
            end="\n\n",
            flush=True,
        )
        _demo(None, None, open_browser=True)
    else:
        raise Refusal(
            say("DISCORD_TOKEN is not set: put it in a .env file, or try the bot without one with tinstar demo.")
        )


def _dispatch(options: argparse.Namespace) -> int:
    die = system_die if getattr(options, "seed", None) is None else seeded_die(options.seed)
    SPOKEN.set(getattr(options, "language", "en"))
    match options.verb:
        case "run":
            _run(options.or_demo)
        case "demo":
            _demo(die, options.port, open_browser=not options.no_browser, setting=options.setting)
        case "outlaw":
            from bot.cli.rolls import outlaws

            outlaws(die, options.count, options.json, options.poster, options.name, spoken())
        case "lifepath":
            from bot.cli.rolls import lifepaths

            lifepaths(die, options.count, options.json, options.span, options.terms, options.setting, spoken())
        case "table":
            from bot.cli.tables import check_table

            check_table(options.file, options.json, options.column)
        case "backup":
            from bot.cli.copies import backup

            backup(options.file)
        case "copy":
            from bot.cli.copies import copy

            copy(options.url)
        case "doctor":
            from bot.cli.doctor import doctor

            if options.live and not options.channel:
                raise Refusal(say("--live needs a channel to test in: add --channel and its id."))
            if (options.channel or options.user) and not options.live:
                raise Refusal(say("--channel and --user are for the test on Discord: add --live."))
            return doctor(options.channel, options.user)
    return 0


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe cannot carry every character.
        sys.stdout.reconfigure(errors="replace")
    try:
        return _dispatch(_parser().parse_args(arguments))
    except Refusal as refusal:
        print(spoken()(refusal.text), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
