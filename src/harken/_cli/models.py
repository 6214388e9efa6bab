"""`harken models`, and the progress bar for every command that fetches one."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TaskID, TextColumn

from harken._cli.output import note, show
from harken._core.paths import Paths
from harken._core.settings import load_settings
from harken._engines.chosen import chosen_models
from harken._models.cache import ModelCache
from harken._models.voice_check import enrolled_models


@contextmanager
def shelf_with_progress() -> Iterator[ModelCache]:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), DownloadColumn()
    bars = Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
    tasks: dict[str, TaskID] = {}

    def advance(name: str, done: int, total: int) -> None:
        if name not in tasks:
            bars.start()
            tasks[name] = bars.add_task(name, total=total or None)
        bars.update(tasks[name], completed=done)
        if bars.finished:  # the agent goes on printing long after
            bars.stop()

    model_cache = ModelCache(Paths.find().models, note, advance)
    try:
        yield model_cache
    finally:
        model_cache.give_up()
        if tasks:
            bars.stop()


def show_models(*, download: bool) -> None:
    from harken._app.engines import engine_checks

    settings = load_settings(Paths.find().settings)
    with shelf_with_progress() as model_cache:
        models = [*chosen_models(settings), *enrolled_models(settings.voice_check, Paths.find())]
        for model in models if download else ():
            if model_cache.fault(model):  # reads every byte, which `fetch` alone may not
                model_cache.fetch(model)
    for check in engine_checks(settings, model_cache, reach=False):
        show(f"{check.piece}: {check.finding}. {check.fix}".removesuffix(". "))
    for model in models:
        fault = model_cache.fault(model, thorough=not download)
        show(f"{model.role}: {model.name}: {fault or f'ready in {model_cache.place(model)}'}")
