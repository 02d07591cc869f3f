"""The tinstar command with a small bot in Tinstar's place, whose DM has every kind of control in Components V2."""

import sys
from types import SimpleNamespace

import discord
from discord import app_commands, ui

import bot
from bot.cli import main


def panel(text):
    view = ui.LayoutView(timeout=None)
    horses = [discord.SelectOption(label=name) for name in ("Bay", "Roan")]
    menus = ui.Select(custom_id="horse:", options=horses), ui.Select(custom_id="horses:", options=horses, max_values=2)
    buttons = ui.Button(label="Write", custom_id="write:"), ui.Button(label="Burn", custom_id="burn:")
    view.add_item(ui.Container(ui.TextDisplay(text), *map(ui.ActionRow, menus), ui.ActionRow(*buttons)))
    view.stop()
    return view


class DmBot(discord.Client):
    def __init__(self, _url, _die):
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = app_commands.CommandTree(self)

        @self.tree.command()
        async def wire(interaction: discord.Interaction, to: discord.User):
            await interaction.response.send_message("Sent.")
            await to.send(view=panel("A telegram"))

    async def setup_hook(self):
        self.dispatcher = SimpleNamespace(languages=SimpleNamespace())
        await self.tree.sync()

    async def on_interaction(self, interaction):
        data, where = interaction.data, "on a server" if interaction.guild_id else "in a DM"
        match data.get("custom_id"):
            case "horse:" | "horses:":
                await interaction.response.edit_message(view=panel(f"Chose {' and '.join(data['values'])} {where}"))
            case "write:":
                form = ui.Modal(title="Reply", custom_id="reply:").add_item(
                    ui.Label(text="Text", component=ui.TextInput())
                )
                form.stop()
                await interaction.response.send_modal(form)
            case "reply:":
                await interaction.response.send_message(f"Wrote {data['components'][0]['component']['value']} {where}")
            case "burn:":
                await interaction.response.defer()
                await interaction.message.delete()


if __name__ == "__main__":
    bot.create_bot = DmBot
    sys.exit(main())
