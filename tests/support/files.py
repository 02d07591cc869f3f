"""Files that people on the simulated server download, edit and upload."""

import csv
import io
import json


async def downloaded(person, command, /, **options):
    return person.saloon.file((await person(command, **options)).attachment)


async def log_at_the_end(gm):
    return gm.saloon.file((await gm("adventure end")).log).decode()


async def sheet_of(person, character):
    """All that is on a sheet, whatever way it is drawn."""
    return json.loads(await downloaded(person, "character export", character=character))["character"]["sheet"]


async def imported(gm, name, text, **options):
    """The preview, once it has been applied."""
    data = text if isinstance(text, bytes) else text.encode()
    preview = await gm("table import", name=name, file=("upload.csv", data), **options)
    assert "Apply" in preview.labels, preview.text
    await gm.click(preview, "Apply")
    return preview.secret


async def exported_rows(gm, name):
    text = (await downloaded(gm, "table export", name=name, format="csv")).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


async def import_rows(gm, name, rows):
    file = io.StringIO()
    writer = csv.DictWriter(file, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return await imported(gm, name, file.getvalue())


async def edit_cell(gm, name, column, old, new):
    rows = await exported_rows(gm, name)
    (row,) = [row for row in rows if row[column] == old]
    row[column] = new
    return await import_rows(gm, name, rows)


async def send_parts(person, first, *others, **options):
    """Imports a campaign by one of its parts, and gives the others in the form."""
    form = await person.click(await person("campaign import", file=first, **options), "Add the other parts…")
    return await person.fill(form, *(list(others[at : at + 10]) for at in range(0, len(others), 10)))
