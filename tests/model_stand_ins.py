"""Stand-ins for language models, and the real embedder."""

from functools import cache

from harken._app.loading import load_embedder
from harken._core.errors import HarkenError
from harken._core.model import ModelError, Models
from harken._core.paths import Paths
from harken._core.settings import Settings
from harken._engines.chosen import chosen_models
from harken._models.cache import ModelCache

SHELF = ModelCache(Paths.find().models, print, lambda *step: None)  # before a test moves its home


@cache
def real_embedder():
    return load_embedder(Settings(), SHELF)


@cache
def all_models():
    return [SHELF.fetch(model) for model in chosen_models(Settings())]


def no_embedder():
    raise HarkenError("this test has no embedder")


def matching(*replies, planner=None):
    """The real embedder, and a language model that gives these replies."""
    return Models(real_embedder, Scripted(*replies), planner)


class Scripted:
    """Gives its replies in turn, whatever is asked. After the last, it is a dead server.

    A reply may be an error to raise, or a function of what was asked.
    """

    room = 3072

    def __init__(self, *replies):
        self.replies = list(replies)
        self.asked = []

    def count(self, text):
        return len(text) // 4 + 1

    async def prepare(self):
        pass

    async def close(self):
        pass

    async def fill(self, request, form, *, again=False):
        return self._next((request, form))

    async def write(self, prompt):
        for word in self._next(prompt).split(" "):
            yield f"{word} "

    def plan(self, prompt, forms):
        self.prompt, self.forms = prompt, forms
        return self

    async def step(self, results):
        return self._next(results)

    def _next(self, asked):
        self.asked.append(asked)
        reply = self.replies.pop(0) if self.replies else ModelError("I can't reach the model.")
        if isinstance(reply, Exception):
            raise reply
        return reply(asked) if callable(reply) else reply
