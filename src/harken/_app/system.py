"""What `harken doctor` says of the operating system and its proxies."""

import ctypes
import sys
from collections.abc import Iterator

from harken._core.check import Check
from harken._core.proxy import NetworkSettingError, proxy_for
from harken._engines.loading import INSTALL_RUNTIME

_RUNTIME = ("msvcp140.dll", "msvcp140_1.dll", "vcruntime140_1.dll")  # for the models' runtimes
_ANY_HOST = "harken.invalid"  # it is never contacted


def system_checks() -> Iterator[Check]:
    if sys.platform == "darwin":
        lacking = "the desktop, volume, media players and the trash are not supported here"
        yield Check("system", f"macOS; {lacking}")
    if sys.platform == "win32" and (missing := [name for name in _RUNTIME if not _loads(name)]):
        yield Check("Visual C++ runtime", f"{missing[0]} is missing", INSTALL_RUNTIME)
    yield from dict.fromkeys(filter(None, map(_proxy_check, ("https", "http"))))


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _proxy_check(scheme: str) -> Check | None:
    try:
        proxy = proxy_for(scheme, _ANY_HOST)
    except NetworkSettingError as error:
        return Check("proxy", "not usable", str(error))
    return Check("proxy", f"from {proxy.setting}") if proxy else None
