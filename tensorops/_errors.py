"""The errors that builders raise."""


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
