"""Changes to the scripts and the style sheet that simcord serves."""

import json
from importlib.resources import files

from rules.words.messages import Renderer, say

# The page's security policy allows no inline script or style, so ours ride on the end of its own.
_ADDITIONS = {"/app.js": "page.js", "/preview.css": "page.css"}

# Where an addition cannot reach: for each script, pieces of it and what takes their place.
REPLACEMENTS = {
    "/app.js": {
        # page.js keeps the person, so that a reload stays with them.
        'request("/api/pages", "POST", {}, null)': (
            'request("/api/pages", "POST", { viewer_id: sessionStorage.getItem(location.hash) }, null)'
        ),
    },
    "/select-drafts.js": {
        # A menu forgets a choice once it is sent, so that the same one can be made again.
        'changed) dispatch("select", { control_key: key, values });': (
            '(changed || !dropdown.multi)) { dispatch("select", { control_key: key, values });'
            " state.drafts.delete(key); state.selectDrafts.delete(key); localRender(true); }"
        ),
    },
    "/selects.js": {"SimCord selection draft actions": "", 'node("span", "", "SimCord selection draft")': ""},
    "/commands.js": {
        # As in Discord, a command is also found by its English name. Accents need not be typed.
        "else if (lowered.includes(needle))": (
            'else if ([lowered, entry.folded, entry.path.join(" ")].some((name) => name.includes(needle)))'
        ),
        # Typing picks the best match again, or /fiche would stay on /affiche.
        "if (!matches.some((item) => item.key === activeKey))": (
            "if (input.dataset.matched !== input.value) activeKey = null; input.dataset.matched = input.value;"
            " if (!matches.some((item) => item.key === activeKey))"
        ),
        # An option is sent by its name, and shown by its label.
        '"command-pill-label", option.name': '"command-pill-label", option.label',
        "({ name: option.name, value: option.name,": "({ name: option.label, value: option.name,",
        "[focused.name, focused.description": "[focused.label, focused.description",
        "+${optional} optional": "+${optional}",
        '${displayed.length ? "more" : "options"}': '${remaining > 1 ? "options" : "option"}',
        "`OPTIONS MATCHING ": "`OPTIONS · ",
    },
}
# simcord's own words, each of which is a string in that script.
WORDS = {
    "/commands.js": (say("Choose file"), say("No options match"), say("This field is required.")),
    "/components.js": (say("Cancel"), say("Submit")),
    "/composer.js": (say("Send"),),
    "/selects.js": (say("Apply"), say("Cancel")),
}
CHANGED = {*_ADDITIONS, *REPLACEMENTS, *WORDS}


def changed(path: str, source: str, render: Renderer) -> str:
    """The file at that path of the page, as the demo serves it."""
    for old, new in REPLACEMENTS.get(path, {}).items():
        source = source.replace(old, new)
    for word in WORDS.get(path, ()):
        source = source.replace(json.dumps(word.template), json.dumps(render(word)))
    if path in _ADDITIONS:
        source += "\n" + (files(__package__) / _ADDITIONS[path]).read_text(encoding="utf-8")
    return source
