"""The base of everything that users write in files."""

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    """A misspelt key is an error, never a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)
