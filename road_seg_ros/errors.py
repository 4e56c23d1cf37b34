"""Failures a user can fix. Each message is one line that names the cause."""


class RoadSegError(Exception):
    """Commands and nodes print these without a traceback."""


class InputError(RoadSegError, ValueError):
    """A file, frame or setting cannot be used."""


class BundleError(RoadSegError):
    """A model is missing, damaged or too new."""


class EngineError(RoadSegError):
    """An engine cannot run here, or gave a wrong answer."""


def refuse(error: InputError) -> None:
    """What becomes of a bad frame where the caller will not skip it."""
    raise error


def one_line(error: BaseException) -> str:
    from pydantic import ValidationError  # here, as --help should not wait for it

    if isinstance(error, ValidationError):
        return "; ".join(
            ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"].removeprefix("Value error, ")]))
            for fault in error.errors()
        )
    return " ".join(str(error).split()) or type(error).__name__
