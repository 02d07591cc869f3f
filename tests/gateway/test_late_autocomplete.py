async def test_a_late_autocomplete_logs_no_traceback(saloon, caplog):
    await saloon.ann.make("Ann")
    saloon.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=None)
    assert not await saloon.ann.suggestions("sheet", "character")
    assert not [record for record in caplog.records if record.exc_info]
