"""Why Discord could not be reached or would not have the bot, for the operator."""

import ssl

import aiohttp
import discord

from rules.words.messages import Text, say

UNREACHABLE = (aiohttp.ClientError, OSError, discord.GatewayNotFound, discord.DiscordServerError)
TROUBLE = (*UNREACHABLE, discord.LoginFailure, discord.HTTPException, discord.ConnectionClosed)

_SHARDING_CODES = (4010, 4011)
_BAD_TOKEN_CODE = 4004
_BAD_TOKEN = say(
    "Discord rejected DISCORD_TOKEN: reset it on the Bot page of the Developer Portal and copy it into .env."
)
_BAD_CERTIFICATE = say(
    "Discord's certificate could not be verified: check this machine's clock and its root certificates "
    "(on macOS, run Python's Install Certificates.command; behind a proxy, name its certificate in SSL_CERT_FILE)."
)


def _is_about_a_certificate(error: BaseException | None) -> bool:
    while error is not None and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__context__
    return error is not None


def explain(error: Exception) -> Text:
    if _is_about_a_certificate(error):
        return _BAD_CERTIFICATE
    match error:
        case discord.LoginFailure():
            return _BAD_TOKEN
        case discord.ConnectionClosed(code=code) if code == _BAD_TOKEN_CODE:
            return _BAD_TOKEN
        case discord.ConnectionClosed(code=code) if code in _SHARDING_CODES:
            return say("Discord wants other shards: set SHARD_COUNT to at least one for every 2,500 servers.")
        case discord.ConnectionClosed(code=code):
            return say("Discord closed the connection with code {code}.", code=str(code))
        case discord.HTTPException() if not isinstance(error, UNREACHABLE):
            return say(
                "Discord turned the bot away (status {status}, code {code}): {reason}",
                status=str(error.status),
                code=str(error.code),
                reason=" ".join(error.text.split())[:300],
            )
    return say("Discord cannot be reached: check this machine's network and try again.")
