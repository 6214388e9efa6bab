"""Every model that the settings call for."""

from harken._core.settings import Settings
from harken._engines.engine import models_for, resolved
from harken._models.cache import Model
from harken._models.chosen import embedder_model, language_model, second_model, wake_model


def chosen_models(settings: Settings) -> list[Model]:
    """The largest comes last. Raises `HarkenError` for a name or an address that is none."""
    hearing = settings.hearing
    models = [*models_for(hearing), *models_for(settings.speaking)]
    models.append(embedder_model(settings.understanding.embedder))
    if resolved(hearing).server and settings.wake.enabled:
        models.append(wake_model())
    if second := second_model(hearing):
        models.append(second)
    if settings.llm.provider == "embedded":
        models.append(language_model(settings.llm.model))
    return models
