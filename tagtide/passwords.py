"""Keeps a database's password out of all that Tagtide prints or stores."""

import re
from urllib.parse import unquote

# Up to the last @, since people do not escape their passwords. A port before ?user=a@b is no password.
_AFTER_USER = re.compile(r"(://[^:/\[]*):(?!\d+/[^@]*\?[^@]*=)(.*)(?=@)", re.DOTALL)
_PARAMETER = re.compile(r"(?:(?<=[?&])|(?<=\s))(ssl)?password\s*=\s*([^&]*)&?", re.IGNORECASE)


def is_url(text: str) -> bool:
    return bool(re.match(r"[A-Za-z][\w+:.-]*://", text))


def without_password(text: str) -> str:
    rest, parameters = _PARAMETER.subn("", text)
    return _AFTER_USER.sub(r"\1", rest.rstrip("?&") if parameters else rest)


def password_in(url: str) -> str | None:
    given = [value for ssl, value in _PARAMETER.findall(url) if not ssl]
    given += [value for _, value in _AFTER_USER.findall(_PARAMETER.sub("", url))]
    return unquote(given[0]) if given else None
