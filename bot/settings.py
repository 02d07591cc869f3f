"""Settings, from the environment or a .env file in the working folder."""

from typing import Self

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from rules.words.errors import Invalid, Refusal, first_fault
from rules.words.messages import say


class Settings(BaseSettings):
    # Notepad may put a BOM before the first name.
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    database_url: str = "sqlite:///tinstar.db"
    move_to_application: int | None = Field(None, ge=1)
    shard_count: int | None = Field(None, ge=1)
    shard_ids: str | None = Field(None, pattern=r"^[0-9]+( *, *[0-9]+)*$")

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip()

    @property
    def shards(self) -> list[int] | None:
        return sorted({int(shard) for shard in self.shard_ids.split(",")}) if self.shard_ids else None

    @field_validator("database_url")
    @classmethod
    def _is_not_garbled(cls, url: str) -> str:
        """Between double quotes in .env, the \\t of C:\\tinstar is read as a tab."""
        if any(character < " " for character in url):
            raise Invalid(say("double quotes turned its backslashes into tabs or line breaks, so remove the quotes"))
        return url

    @model_validator(mode="after")
    def _shards_fit(self) -> Self:
        if self.shards and self.shards[-1] >= (self.shard_count or 0):
            raise Invalid(say("SHARD_IDS needs a SHARD_COUNT above its highest number"))
        return self


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise Refusal(say("A setting is wrong ({fault}): see .env.example.", fault=first_fault(error))) from None
    except UnicodeError:
        raise Refusal(say("The .env file is not UTF-8 text: save it again as UTF-8.")) from None
