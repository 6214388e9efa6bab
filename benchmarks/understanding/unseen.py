"""Tools that Harken was never trained on, connected beside the built-in ones."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from typing import Any

from benchmarks import gitea as forge_set
from benchmarks.understanding import bfcl as berkeley
from benchmarks.understanding import splits
from benchmarks.understanding.agent import Json, started
from benchmarks.understanding.gold import LABELS
from benchmarks.understanding.run import Mark, Run, show_share
from benchmarks.understanding.scoring import stems
from harken._connectors.source import Offer
from harken._core.call import Risk
from harken._core.paths import Paths
from harken._core.plan import Status
from harken._core.settings import load_settings
from tests.gitea import gitea as real_gitea
from tests.gitea_owner import connect

APP = "acme"  # the connection's name, which no request says
_APART = timedelta(minutes=3)  # so that no read is cached, and no limit on the rate is reached


async def sgd(run: Run) -> None:
    """Each request is put with its own service connected, as its dialogue had settled that."""
    services = {each["service_name"]: each for each in splits.sgd_held_out(run.data)}
    rows = splits.half_of(splits.json_lines(run.data / "sgd/dev.jsonl"), run.half)
    scored = services.keys() - set(LABELS["sgd_left_out"])
    by_service = defaultdict(list)
    for row in splits.sample([row for row in rows if row["service"] in scored], run.limit):
        by_service[row["service"]].append(row)
    marks, tools = [], []
    async with started(run.models) as agent:
        for name, its_rows in by_service.items():
            offers = {offer.name: offer for offer in sgd_offers(services[name])}
            await agent.connect(APP, list(offers.values()))
            for row in its_rows:
                turn, offer = await agent.ask(row["text"]), offers[row["intent"]]
                args = _args_of(turn["calls"], offer)
                right = args is not None and sgd_fits(args, row, offer)
                marks.append(Mark(turn, right, (row["intent"], row["values"])))
                tools.append(args is not None)
    run.show("SGD, held-out services: the tool and its arguments", marks)
    show_share("  the tool alone", tools)


def sgd_offers(service: Mapping[str, Any]) -> list[Offer]:
    slots = {slot["name"]: slot for slot in service["slots"]}
    offers = []
    for intent in service["intents"]:
        properties = {}
        for name in [*intent["required_slots"], *intent["optional_slots"]]:
            properties[name] = {"type": "string", "description": slots[name]["description"]}
            if slots[name]["is_categorical"]:
                properties[name]["enum"] = slots[name]["possible_values"]
            if intent["optional_slots"].get(name, "dontcare") != "dontcare":
                properties[name]["default"] = intent["optional_slots"][name]
        schema = {"type": "object", "properties": properties, "required": intent["required_slots"]}
        risk = Risk.OUTWARD if intent["is_transactional"] else Risk.READ
        offers.append(Offer(intent["name"], intent["description"], schema, risk))
    return offers


def sgd_fits(args: Json, row: Mapping[str, Any], offer: Offer) -> bool:
    """Each value arrives as it was said or as it was labelled, and none is made up."""
    properties = offer.parameters["properties"]
    accepted = {
        name: list(values)
        for name, values in row["values"].items()
        if name in properties and values != ["dontcare"]
    }
    for span in row["spans"]:
        if span["slot"] in accepted:
            accepted[span["slot"]].append(row["text"][span["start"] : span["exclusive_end"]])
    for name, value in args.items():
        default = [properties[name]["default"]] if "default" in properties.get(name, {}) else []
        if stems(str(value)) not in map(stems, accepted.get(name, default)):
            return False
    return accepted.keys() <= args.keys()


async def bfcl(run: Run) -> None:
    """Each request is put with the functions of its row connected."""
    async with started(run.models) as agent:
        for category in ("simple_python", "multiple"):
            marks, tools = [], []
            for row in run.rows(berkeley.rows(run.data, category)):
                await agent.connect(APP, row.offers)
                turn = await agent.ask(row.text)
                args = _args_of(turn["calls"], row.offer)
                right = args is not None and berkeley.is_right(args, row)
                marks.append(Mark(turn, right, (row.offer.name, row.accepted)))
                tools.append(args is not None)
            run.show(f"BFCL {category}: the tool and its arguments", marks)
            show_share("  the tool alone", tools)


async def gitea(run: Run) -> None:
    """For real. A read-back gets a yes, and any other question is a miss.

    A wrong deletion would fail the rows after it, so only the last rows, which delete, confirm one.
    """
    marks = []
    with real_gitea() as forge:
        forge_set.furnish(forge)
        connect(forge, Path.home(), os.environ)
        settings = load_settings(Paths.find().settings)
        async with started(run.models, settings, dry_run=False) as agent:
            for row in sorted(run.rows(forge_set.rows()), key=lambda row: "none" in row):
                agent.app.host.clock.time += _APART
                turns = [await agent.ask(row["say"])]
                risks = {tool.name: tool.risk for tool in agent.app.catalog}
                asked = [
                    risks[c["tool"]] for c in turns[0]["calls"] if c["status"] == Status.AWAITING
                ]
                if asked and (Risk.DESTRUCTIVE not in asked or "none" in row):
                    turns.append(await agent.say("yes"))
                marks.append(Mark(turns[0], forge_set.succeeded(row, turns, forge), row))
    run.show("Gitea: the right effect or answer", marks)


async def coffee(run: Run) -> None:
    """Spoken orders. An order that is cut in two turns is a miss."""
    folder = run.data / "commands-coffee"
    clips = splits.json_lines(folder / "manifest.jsonl")
    orders = [{name: said.strip() for name, said in clip["slots"].items()} for clip in clips]
    offer, marks, tools = _coffee_offer(orders), [], []
    async with started(run.models) as agent:
        await agent.connect(APP, [offer])
        speech = await agent.app.load_speech(run.models.model_cache)
        if (second := speech.transcriber.second) and not second.available:
            await second.prepare(keep=True)
        for clip, order in run.rows(list(zip(clips, orders, strict=True))):
            turn = _as_one(await agent.hear(folder / clip["file"], speech))
            args = _args_of(turn["calls"], offer)
            marks.append(Mark(turn, args == order, order))
            tools.append(args is not None)
    run.show("commands-coffee, from the audio: every argument right", marks)
    show_share("  the tool alone", tools)


def _coffee_offer(orders: Sequence[Mapping[str, str]]) -> Offer:
    """The menu is every value that the set has."""
    about = {
        "coffeeDrink": "The kind of drink.",
        "size": "The size of the cup.",
        "roast": "How dark the beans are roasted.",
        "numberOfShots": "How many shots of espresso.",
        "milkAmount": "The milk or cream to add.",
        "sugarAmount": "The sugar or sweetener to add.",
    }
    properties = {
        name: {
            "type": "string",
            "description": description,
            "enum": sorted({order[name] for order in orders if name in order}),
        }
        for name, description in about.items()
    }
    schema = {"type": "object", "properties": properties, "required": ["coffeeDrink"]}
    return Offer("order_drink", "Order a coffee drink.", schema, Risk.OUTWARD)


def _as_one(turns: Sequence[Json]) -> Json:
    """The turns of one recording, of which there may be none."""
    joined = {key: " / ".join(turn[key] for turn in turns) for key in ("heard", "route", "reply")}
    calls = [call for turn in turns for call in turn["calls"]]
    return joined | {"calls": calls, "modelled": any(turn["modelled"] for turn in turns)}


def _args_of(calls: Sequence[Json], offer: Offer) -> Json | None:
    """The arguments, if there is one call and it is to this offer's tool."""
    return calls[0]["args"] if [call["tool"] for call in calls] == [f"{APP}_{offer.name}"] else None
