async def test_an_event_that_comes_after_closing_is_dropped(bare):
    bot, heard = bare.env.bot, []

    async def on_ready():
        heard.append("ready")

    bot.event(on_ready)
    await bot.close()
    bot.dispatch("ready")
    assert heard == []
