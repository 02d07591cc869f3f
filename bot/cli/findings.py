"""The lines that the doctor prints."""

from rules.words.messages import Text, english, say


class Findings:
    def __init__(self) -> None:
        self.faults = 0

    def ok(self, check: Text, finding: Text) -> None:
        print(english(say("ok     {check}: {finding}", check=check, finding=finding)), flush=True)

    def fault(self, check: Text, finding: Text) -> None:
        print(english(say("FAULT  {check}: {finding}", check=check, finding=finding)), flush=True)
        self.faults += 1

    def skipped(self, check: Text) -> None:
        print(english(say("skip   {check}: mend the fault above first", check=check)), flush=True)

    def to_do(self, check: Text, advice: Text) -> None:
        print(english(say("next   {check}: {advice}", check=check, advice=advice)), flush=True)
