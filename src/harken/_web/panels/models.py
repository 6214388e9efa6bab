"""Which models are on this computer, and how far a download has come."""

from typing import Any

from harken._app.agent import Agent
from harken._core.settings import Settings
from harken._engines.chosen import chosen_models
from harken._models.cache import Model, ModelCache
from harken._web.endpoint import endpoint
from harken._web.session import WebSession


class ModelsPanel:
    def __init__(self, agent: Agent, desk: WebSession) -> None:
        self._agent = agent
        self._desk = desk

    @endpoint("GET models")
    async def models(self) -> dict[str, Any]:
        return {"models": states_of(self._agent.app.host.settings, self._agent.model_cache)}

    @endpoint("POST models/fetch")
    async def fetch(self) -> None:
        """Tries again, as after a download that broke off."""
        self._desk.allow_turn()
        if not self._agent.model_cache.fetching:
            self._desk.start(self._agent.app.warm_up(), is_turn=False)


def states_of(settings: Settings, model_cache: ModelCache) -> list[dict[str, Any]]:
    """Those in use, and any other that is on its way."""
    known = dict.fromkeys([*chosen_models(settings), *model_cache.fetching])
    return [_state(model, model_cache) for model in known]


def _state(model: Model, model_cache: ModelCache) -> dict[str, Any]:
    progress = model_cache.fetching.get(model)
    _, done, total = progress or ("", 0, 0)
    state = "fetching" if progress else "ready" if model_cache.is_present(model) else "missing"
    return {"role": model.role, "name": model.name, "state": state, "done": done, "total": total}
