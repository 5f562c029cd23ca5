"""The errors that builders and strict graphs raise."""


class BuilderError(TypeError):
    """A builder was used against its rules, such as the order of its setters."""

    __module__ = "tensorops"


class IncompleteBuildError(BuilderError):
    """`build()` or `call()` came before all required fields were set; `missing` names them."""

    __module__ = "tensorops"
    missing: tuple[str, ...]


class FieldAlreadySetError(BuilderError):
    """`field`, which can be set only once, was set again."""

    __module__ = "tensorops"
    field: str


class UnpredictableError(ValueError):
    """A strict graph met data for which TOSA allows any result, such as a sum that overflows."""

    __module__ = "tensorops"
